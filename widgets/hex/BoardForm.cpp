#include "widgets/hex/BoardForm.h"

#include "widgets/panels/Forms.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>

namespace defilade {

BoardForm::BoardForm(LiveBoard& board) : m_board(board), m_rows(new QGridLayout)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 6);
    column->addLayout(m_rows);
    column->addStretch();
    m_rows->setVerticalSpacing(3);
    // Not a QFormLayout, which in Qt 6.4 misplaces the rows after a hidden one if any text wraps.
    m_rows->setColumnStretch(1, 1);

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
    const int row = m_rows->rowCount();
    if (label.isEmpty()) {
        m_rows->addWidget(field, row, 0, 1, 2);
    } else {
        field->setAccessibleName(label);
        m_rows->addWidget(plainLabel(label), row, 0);
        m_rows->addWidget(field, row, 1);
    }
    return field;
}

void BoardForm::addHeading(const QString& text)
{
    QLabel* heading = headingLabel(text);
    heading->setContentsMargins(0, m_rows->count() == 0 ? 0 : 8, 0, 0);
    m_rows->addWidget(heading, m_rows->rowCount(), 0, 1, 2);
}

void BoardForm::setRowVisible(QWidget* field, bool isVisible)
{
    int row = 0;
    int unused = 0;
    m_rows->getItemPosition(m_rows->indexOf(field), &row, &unused, &unused, &unused);
    m_rows->itemAtPosition(row, 0)->widget()->setVisible(isVisible);
    field->setVisible(isVisible);
}

QWidget* BoardForm::addNumber(const char* id, const QString& label, const NumberRange& range,
                              const Getter<double>& get, const Setter<double>& set)
{
    QDoubleSpinBox* box = numberBox(id, range);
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

QWidget* BoardForm::addChoice(const char* id, const QString& label, const QStringList& items,
                              const Getter<int>& get, const Setter<int>& set)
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

QWidget* BoardForm::addFlag(const char* id, const QString& label, const Getter<bool>& get,
                            const Setter<bool>& set)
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
