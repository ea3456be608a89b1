#pragma once

#include "core/edit/Session.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QScrollArea;

namespace defilade {

class HeightEditor;

/// The LOS height of every cover and structure, to drag, and what the checks ask of the one in hand. Each
/// editor is named after its type.
class HeightsPanel : public QWidget {
    Q_OBJECT

public:
    explicit HeightsPanel(Session& session);

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

private:
    void rebuild();
    void attendTo(HeightEditor* editor, const QString& name);
    void showAdvice();
    template <typename Code>
    void addRow(QGridLayout& grid, Code code);

    Session& m_session;
    Catalogue m_listed;
    QScrollArea* m_rows;
    QLabel* m_advice;
    HeightEditor* m_attended = nullptr;
    QString m_attendedName;
};

} // namespace defilade
