#include "widgets/panels/InspectorPage.h"

#include "widgets/panels/Forms.h"
#include "widgets/panels/KnobField.h"

#include <QComboBox>
#include <QDockWidget>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace defilade {

InspectorPage::InspectorPage(Session& edited)
    : session(edited), form(new QFormLayout(this)), heading(headingLabel({}))
{
    form->setContentsMargins(8, 4, 8, 4);
    form->setVerticalSpacing(4);
    form->addRow(heading);
}

QLineEdit* InspectorPage::addTextRow(const QString& label, const std::function<void(const QString&)>& enter)
{
    auto* field = new QLineEdit;
    form->addRow(label, field);
    const auto finish = [this, field, enter] {
        if (field->isModified()) {
            field->setModified(false);
            if (applies())
                enter(field->text().trimmed());
        }
    };
    connect(field, &QLineEdit::editingFinished, this, finish);
    return field;
}

QList<KnobField*> InspectorPage::addRow(const QList<Field>& fields)
{
    auto* row = new QHBoxLayout;
    QList<KnobField*> made;
    for (const auto& [knob, enter] : fields) {
        made << new KnobField(knob, made.isEmpty() ? KnobField::Label::InForm : KnobField::Label::Beside);
        row->addWidget(made.last(), 1);
        connect(made.last(), &KnobField::entered, this, [this, take = enter](double value) {
            if (applies())
                take(value);
        });
    }
    const Knob& first = fields.first().first;
    first.kind == Knob::Kind::Flag ? form->addRow(row) : form->addRow(first.label, row);
    return made;
}

QComboBox* InspectorPage::addChoiceRow(const QString& label, const std::function<void(int)>& choose)
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setPlaceholderText(tr("Various"));
    form->addRow(label, box);
    connect(box, &QComboBox::activated, this, choose);
    return box;
}

void InspectorPage::askIn(QWidget& field)
{
    connect(&session, &Session::wantsName, this, [this, &field] {
        if (!applies())
            return;
        for (QWidget* holder = this; holder; holder = holder->parentWidget())
            if (qobject_cast<QDockWidget*>(holder))
                holder->show();
        field.setFocus(Qt::TabFocusReason); // which selects what it holds
    });
}

void InspectorPage::display(QLineEdit& field, const QString& text)
{
    if (!field.isModified() && field.text() != text)
        field.setText(text);
}

void InspectorPage::display(const QList<KnobField*>& fields, const QList<double>& values) const
{
    for (int index = 0; index < fields.size(); ++index)
        fields[index]->display(values[index], session.document().catalogue());
}

} // namespace defilade
