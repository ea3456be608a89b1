#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace defilade {

/// The pages under docs/, which are built into the program.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

private:
    void follow(const QUrl& link);
    void showPage(const QString& file);
    /// Lists only the pages that have the words, and goes to their next place.
    void search();

    QLineEdit* m_search;
    QListWidget* m_pages;
    QTextBrowser* m_text;
};

} // namespace defilade
