#include "widgets/hex/BoardForm.h"

#include "widgets/panels/Forms.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>

namespace defilade {

BoardForm::BoardForm(LiveBoard& board) : m_board(board), m_rows(new QFormLayout(this))
{
    m_rows->setContentsMargins(8, 6, 8, 6);
    m_rows->setVerticalSpacing(3);
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    connect(&board, &LiveBoard::changed, this, &BoardForm::refresh);
}

QWidget* BoardForm::addRow(const char* id, const QString& label, QWidget* field)
{
    field->setObjectName(id);
    if (qobject_cast<QComboBox*>(field) || qobject_cast<QAbstractSpinBox*>(field)) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        field->setMinimumWidth(90);
        field->setFocusPolicy(Qt::StrongFocus);
        field->installEventFilter(this);
    }
    if (label.isEmpty()) {
        m_rows->addRow(field);
    } else {
        field->setAccessibleName(label);
        m_rows->addRow(plainLabel(label), field);
    }
    return field;
}

void BoardForm::addHeading(const QString& text)
{
    QLabel* heading = headingLabel(text);
    heading->setContentsMargins(0, m_rows->isEmpty() ? 0 : 8, 0, 0);
    m_rows->addRow(heading);
}

void BoardForm::setRowVisible(QWidget* field, bool isVisible)
{
    field->setVisible(isVisible);
    if (QWidget* label = m_rows->labelForField(field))
        label->setVisible(isVisible);
}

QWidget* BoardForm::addNumber(const char* id, const QString& label, const Range& range, const Getter<double>& get, const Setter<double>& set)
{
    auto* box = new QDoubleSpinBox;
    box->setDecimals(range.decimals);
    box->setRange(range.least, range.most);
    box->setSingleStep(range.step);
    box->setSuffix(range.suffix);
    box->setSpecialValueText(range.leastText);
    box->setKeyboardTracking(false);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, label, set](double value) {
        m_board.alter(label, [&](HexBoard& board) { set(board, value); });
    });
    onRefresh([box, get](const HexBoard& board) {
        const QSignalBlocker quiet(box);
        if (box->value() != get(board))
            box->setValue(get(board));
    });
    return addRow(id, label, box);
}

QWidget* BoardForm::addChoice(const char* id, const QString& label, const QStringList& items, const Getter<int>& get, const Setter<int>& set)
{
    auto* box = new QComboBox;
    box->addItems(items);
    connect(box, &QComboBox::activated, this, [this, label, get, set](int index) {
        m_board.alter(label, [&](HexBoard& board) {
            if (get(board) != index)
                set(board, index);
        });
    });
    onRefresh([box, get](const HexBoard& board) { box->setCurrentIndex(get(board)); });
    return addRow(id, label, box);
}

QWidget* BoardForm::addFlag(const char* id, const QString& label, const Getter<bool>& get, const Setter<bool>& set)
{
    auto* box = new QCheckBox(label);
    connect(box, &QCheckBox::clicked, this, [this, label, set](bool isOn) {
        m_board.alter(label, [&](HexBoard& board) { set(board, isOn); });
    });
    onRefresh([box, get](const HexBoard& board) { box->setChecked(get(board)); });
    return addRow(id, {}, box);
}

void BoardForm::refresh()
{
    if (!isVisible() || !m_board.board())
        return;
    for (const auto& show : m_showers)
        show(*m_board.board());
}

void BoardForm::showEvent(QShowEvent*)
{
    refresh();
}

bool BoardForm::eventFilter(QObject* watched, QEvent* event)
{
    // The wheel scrolls the page, and doesn't change whichever field passes under the pointer.
    if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
        return false;
    event->ignore();
    return true;
}

} // namespace defilade
