#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace defilade {

/// A form, with OK and Cancel under it.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* window, const QString& title) : QDialog(window)
    {
        setWindowTitle(title);
        auto* column = new QVBoxLayout(this);
        column->addLayout(m_form, 1);
        column->addWidget(m_buttons);
        m_buttons->button(QDialogButtonBox::Ok)->setDefault(true);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    QFormLayout& form() const { return *m_form; }
    QDialogButtonBox& buttons() const { return *m_buttons; }
    void allowOk(bool isAllowed) const { m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isAllowed); }

private:
    QFormLayout* m_form = new QFormLayout;
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace defilade
