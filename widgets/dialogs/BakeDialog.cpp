#include "widgets/dialogs/BakeDialog.h"

#include "core/io/Typed.h"
#include "widgets/dialogs/NewMapDialog.h"
#include "widgets/dialogs/Waiting.h"
#include "widgets/panels/Forms.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace defilade {

BakeDialog::BakeDialog(const QStringList& paths, QWidget* parent)
    : QDialog(parent),
      m_paths(paths),
      m_coverage(plainLabel()),
      m_system(new QLineEdit),
      m_centre(new QLineEdit),
      m_size(new SizeFields),
      m_unit(new QComboBox)
{
    setWindowTitle(tr("New map from real ground"));
    setMinimumWidth(480);
    m_coverage->setWordWrap(true);
    m_centre->setObjectName("centre");
    m_unit->addItems({tr("As the file says"), tr("Metres"), tr("Feet")});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_system, &QLineEdit::editingFinished, this, &BakeDialog::survey);
    auto* form = new QFormLayout(this);
    form->addRow(m_coverage);
    form->addRow(tr("&Centre"), m_centre);
    form->addRow(tr("&Size"), m_size);
    form->addRow(tr("&Heights in"), m_unit);
    form->addRow(tr("&EPSG code"), m_system);
    form->addRow(buttons);
    survey();
}

RasterHints BakeDialog::hints() const
{
    return {m_system->text(), std::array<std::optional<Metres>, 3>{{{}, 1_m, foot}}[m_unit->currentIndex()]};
}

void BakeDialog::survey()
{
    try {
        const ElevationSource source(m_paths, hints());
        const LatLonBox box = source.coverage();
        const MapSize room = source.largestAbout(box.centre());
        m_coverage->setText(
            tr("The data runs from %1 to %2.").arg(toText(box.southWest), toText(box.northEast)));
        m_centre->setText(toText(box.centre()));
        m_centre->selectAll();
        m_size->setMapSize({std::min(room.columns, 400), std::min(room.rows, 400)});
    } catch (const Error& error) {
        m_coverage->setText(error.message());
    }
}

void BakeDialog::accept()
{
    const auto bake = [this, hints = hints(), centre = m_centre->text(),
                       size = m_size->mapSize()](Progress& progress) {
        m_result = bakeMap(ElevationSource(m_paths, hints), {parseLatLon(centre), size}, progress);
    };
    if (runWaiting(this, tr("Sampling the ground…"), tr("The map can't be made."), bake))
        QDialog::accept();
}

} // namespace defilade
