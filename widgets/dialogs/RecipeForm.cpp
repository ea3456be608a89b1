#include "widgets/dialogs/RecipeForm.h"

#include "core/terrain/Words.h"
#include "widgets/dialogs/RulesDialog.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/HeightEditor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>

namespace defilade {
namespace {

QLayout* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        row->addWidget(widget, row->isEmpty() ? 1 : 0);
    return row;
}

constexpr std::array<std::optional<Metres>, 3> heightUnits{{{}, 1_m, foot}};

QPushButton* buttonFor(const QString& id, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(id);
    button->setAutoDefault(false);
    return button;
}

} // namespace

RecipeForm::RecipeForm(QString folder, QWidget* middle)
    : m_folder(std::move(folder)),
      m_files(new QListWidget),
      m_system(new QLineEdit),
      m_systemLabel(plainLabel(tr("EPSG code"))),
      m_unit(new QComboBox),
      m_rules(new QComboBox),
      m_building(new QComboBox),
      m_lowers(new QCheckBox(tr("&Lower the ground under groves and villages"))),
      m_cuts(new QCheckBox(tr("Cut &watercourses down by"))),
      m_depth(new HeightBox(tr("Depth of watercourses"))),
      m_credit(new QLineEdit)
{
    m_files->setAccessibleName(tr("Files"));
    m_files->setFixedHeight(fontMetrics().height() * 4 + 12);
    QPushButton* add = buttonFor("add-files", tr("&Add Files…"));
    QPushButton* remove = buttonFor("remove-file", tr("&Remove"));
    QLabel* sources =
        noteLabel(tr("Heights are free from <a href='https://portal.opentopography.org'>OpenTopography</a> "
                     "(Copernicus 30 m), and features from "
                     "<a href='https://download.geofabrik.de'>Geofabrik</a> or <a "
                     "href='https://extract.bbbike.org'>BBBike</a> (.osm.pbf)."));
    sources->setTextFormat(Qt::RichText);
    sources->setOpenExternalLinks(true);
    m_system->setObjectName("system");
    m_system->setPlaceholderText(tr("4326 for latitude and longitude"));
    m_unit->addItems({tr("As the files say, or metres"), tr("Metres"), tr("Feet")});
    m_rules->setObjectName("rules");
    m_rules->setAccessibleName(tr("Rules"));
    m_rules->addItems({tr("Standard"), tr("Detailed")});
    m_rules->setCurrentIndex(1); // what the preview shows
    QPushButton* edit = buttonFor("edit-rules", tr("&Edit…"));
    const Catalogue standard = Catalogue::standard();
    for (const StructureType& type : standard.structures)
        if (type.form == StructureForm::Building)
            m_building->addItem(listedName(type), type.name);
    m_building->setCurrentIndex(m_building->findData(BakeRules().usualBuilding));
    m_lowers->setToolTip(
        tr("SRTM and Copernicus heights include treetops and roofs, which would otherwise count twice."));
    m_cuts->setToolTip(tr("Heights 30 m apart can't show how deep a wadi is."));
    m_depth->display(20_dm);
    m_depth->setEnabled(false);
    m_credit->setPlaceholderText(tr("Who made the elevation data"));

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(m_files);
    form->addRow(rowOf({add, remove}));
    form->addRow(sources);
    form->addRow(m_systemLabel, m_system);
    form->addRow(middle);
    form->addRow(tr("&Heights in"), m_unit);
    form->addRow(tr("Rules"), rowOf({m_rules, edit}));
    form->addRow(tr("&Buildings"), m_building);
    form->addRow(m_lowers);
    form->addRow(rowOf({m_cuts, m_depth}));
    form->addRow(tr("Cre&dit"), m_credit);
    m_system->hide();
    m_systemLabel->hide();

    connect(add, &QPushButton::clicked, this, [this] {
        addFiles(QFileDialog::getOpenFileNames(
            this, tr("Choose elevation and feature files"), m_folder,
            tr("Elevation and features (*.tif *.tiff *.hgt *.hgt.zip *.dt0 *.dt1 *.dt2 *.asc *.pbf *.osm "
               "*.osm.gz *.osm.bz2 *.geojson *.json *.gpkg *.shp);;All files (*)")));
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        delete m_files->takeItem(m_files->currentRow() < 0 ? m_files->count() - 1 : m_files->currentRow());
        Q_EMIT sourcesChanged();
    });
    connect(m_system, &QLineEdit::editingFinished, this, [this] {
        if (m_system->isModified()) {
            m_system->setModified(false);
            Q_EMIT sourcesChanged();
        }
    });
    connect(edit, &QPushButton::clicked, this, &RecipeForm::editRules);
    connect(m_cuts, &QCheckBox::toggled, m_depth, &QWidget::setEnabled);
}

void RecipeForm::addFiles(const QStringList& paths)
{
    // These come along when all of a shapefile, or a whole download, is dragged in.
    static const QRegularExpression companion(R"(\.(dbf|shx|prj|cpg|qix|tfw|aux\.xml|txt)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    const BakeRecipe before = recipe();
    for (const QString& path : paths) {
        if (path.contains(companion) || before.elevationFiles.contains(path) ||
            before.featureFiles.contains(path))
            continue;
        const QString name = QFileInfo(path).fileName();
        auto* item = new QListWidgetItem(
            (isFeatureFile(path) ? tr("Features: %1") : tr("Elevation: %1")).arg(name), m_files);
        item->setData(Qt::UserRole, path);
        m_folder = QFileInfo(path).path();
    }
    if (!paths.isEmpty())
        Q_EMIT sourcesChanged();
}

void RecipeForm::keyPressEvent(QKeyEvent* event)
{
    // Enter there asks for the preview, and must not go on to press Bake.
    event->setAccepted(m_system->hasFocus() &&
                       (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter));
}

void RecipeForm::askForSystem()
{
    m_systemLabel->show();
    m_system->show();
    m_system->setFocus();
}

void RecipeForm::editRules()
{
    RulesDialog dialog(recipe().rules, this);
    if (dialog.exec() == QDialog::Accepted)
        display(dialog.rules());
}

void RecipeForm::display(const BakeRules& rules)
{
    auto row = std::ranges::find(m_ruleSets, rules.rules, &BakeRules::rules) - m_ruleSets.begin();
    if (row == m_ruleSets.size()) {
        if (m_rules->count() == 2)
            m_rules->addItem(tr("My own"));
        m_ruleSets.resize(3);
        m_ruleSets.last() = rules;
        row = 2;
    }
    m_rules->setCurrentIndex(int(row));
    m_building->setCurrentIndex(std::max(0, m_building->findData(rules.usualBuilding.toLower())));
}

void RecipeForm::display(const BakeRecipe& recipe)
{
    display(recipe.rules);
    if (!recipe.hints.system.isEmpty())
        askForSystem();
    m_system->setText(recipe.hints.system);
    m_unit->setCurrentIndex(
        int(std::ranges::find(heightUnits, recipe.hints.unitOfHeight) - heightUnits.begin()));
    m_lowers->setChecked(recipe.lowersUnderCover);
    m_cuts->setChecked(recipe.wadiDepth > 0_dm);
    if (m_cuts->isChecked())
        m_depth->display(recipe.wadiDepth);
    m_credit->setText(recipe.credits.value(0));
    addFiles(recipe.elevationFiles + recipe.featureFiles);
}

BakeRecipe RecipeForm::recipe() const
{
    BakeRecipe recipe{.hints = {m_system->text().trimmed(), heightUnits[m_unit->currentIndex()]},
                      .rules = m_ruleSets[m_rules->currentIndex()],
                      .lowersUnderCover = m_lowers->isChecked(),
                      .wadiDepth = m_cuts->isChecked() ? m_depth->entered() : 0_dm,
                      .credits = {m_credit->text().trimmed()}};
    recipe.rules.usualBuilding = m_building->currentData().toString();
    for (int row = 0; row < m_files->count(); ++row) {
        const QString path = m_files->item(row)->data(Qt::UserRole).toString();
        (isFeatureFile(path) ? recipe.featureFiles : recipe.elevationFiles) << path;
    }
    return recipe;
}

} // namespace defilade
