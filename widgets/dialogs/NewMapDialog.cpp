#include "widgets/dialogs/NewMapDialog.h"

#include "core/terrain/Limits.h"
#include "widgets/panels/Forms.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

namespace defilade {
namespace {

constexpr double kilometresPerCell = cellSize.value / 1000;

} // namespace

SizeFields::SizeFields() : m_width(new QDoubleSpinBox), m_height(new QDoubleSpinBox)
{
    m_width->setAccessibleName(tr("Width"));
    m_width->setObjectName("width");
    m_height->setAccessibleName(tr("Height"));
    m_height->setObjectName("height");
    for (QDoubleSpinBox* side : {m_width, m_height}) {
        side->setRange(limits::smallestSide * kilometresPerCell, limits::largestSide * kilometresPerCell);
        side->setSingleStep(0.5);
        side->setSuffix(tr(" km"));
        side->setValue(3);
        connect(side, &QDoubleSpinBox::valueChanged, this, &SizeFields::edited);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_width, 1);
    row->addWidget(plainLabel("×"));
    row->addWidget(m_height, 1);
    setFocusProxy(m_width);
}

MapSize SizeFields::mapSize() const
{
    return {qRound(m_width->value() / kilometresPerCell), qRound(m_height->value() / kilometresPerCell)};
}

void SizeFields::setMapSize(MapSize size)
{
    const QSignalBlocker quiet(this);
    m_width->setValue(size.columns * kilometresPerCell);
    m_height->setValue(size.rows * kilometresPerCell);
}

NewMapDialog::NewMapDialog(QWidget* parent)
    : QDialog(parent), m_size(new SizeFields), m_elevation(new QDoubleSpinBox)
{
    setWindowTitle(tr("New map"));
    m_elevation->setRange(toMetres(limits::lowestGround).value, toMetres(limits::highestGround).value);
    m_elevation->setDecimals(1);
    m_elevation->setSuffix(tr(" m"));
    m_elevation->setValue(100);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Size"), m_size);
    form->addRow(tr("&Ground level"), m_elevation);
    form->addRow(noteLabel(tr("Flat, open ground in cells of 10 m.")));
    form->addRow(buttons);
}

Document NewMapDialog::map() const
{
    return Document(Layers::flat(m_size->mapSize(), toDecimetres({m_elevation->value()})));
}

} // namespace defilade
