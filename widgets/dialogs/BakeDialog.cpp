#include "widgets/dialogs/BakeDialog.h"

#include "core/io/Typed.h"
#include "widgets/dialogs/NewMapDialog.h"
#include "widgets/dialogs/RecipeForm.h"
#include "widgets/dialogs/SitePicker.h"
#include "widgets/dialogs/Waiting.h"
#include "widgets/panels/Forms.h"

#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>
#include <QTimer>

namespace defilade {

QStringList localFilesOf(const QDropEvent& event)
{
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

BakingDialog::BakingDialog(const QString& folder, QWidget* middle, QWidget* beside, QWidget* parent)
    : QDialog(parent), m_form(new RecipeForm(folder, middle))
{
    setAcceptDrops(true);
    m_form->setFixedWidth(std::max(m_form->sizeHint().width(), fontMetrics().averageCharWidth() * 52));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Bake"));
    buttons->button(QDialogButtonBox::Ok)->setObjectName("bake");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout;
    column->addWidget(m_form);
    column->addStretch();
    column->addWidget(buttons);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(12);
    if (beside)
        row->addWidget(beside, 1);
    row->addLayout(column);
}

BakeRecipe BakingDialog::recipe() const
{
    return m_form->recipe();
}

void BakingDialog::display(const BakeRecipe& recipe)
{
    m_form->display(recipe);
}

void BakingDialog::accept()
{
    const auto bake = [this, work = baking()](Progress& progress) {
        try {
            m_result = work(progress);
        } catch (const Error& error) {
            if (error.cause() == Error::Cause::MissingSystem)
                QMetaObject::invokeMethod(m_form, &RecipeForm::askForSystem, Qt::QueuedConnection);
            throw;
        }
    };
    if (runWaiting(this, tr("Baking…"), tr("The map can't be baked."), bake))
        QDialog::accept();
}

void BakingDialog::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFilesOf(*event).isEmpty())
        event->acceptProposedAction();
}

void BakingDialog::dropEvent(QDropEvent* event)
{
    QTimer::singleShot(0, this, [this, paths = localFilesOf(*event)] { m_form->addFiles(paths); });
}

BakeDialog::BakeDialog(const QStringList& paths, const QString& folder, QWidget* parent)
    : BakeDialog(folder, new QWidget, new SitePicker, parent)
{
    QTimer::singleShot(0, this, [this, paths] { form().addFiles(paths); });
}

BakeDialog::BakeDialog(const QString& folder, QWidget* fields, SitePicker* picker, QWidget* parent)
    : BakingDialog(folder, fields, picker, parent),
      m_picker(picker),
      m_centre(new QLineEdit),
      m_size(new SizeFields),
      m_turn(new QSpinBox)
{
    setWindowTitle(tr("New map from real ground"));
    m_centre->setObjectName("centre");
    m_centre->setPlaceholderText(tr("Latitude, longitude"));
    m_turn->setRange(-180, 180);
    m_turn->setWrapping(true);
    m_turn->setSuffix("°");
    auto* site = new QFormLayout(fields);
    site->setContentsMargins(0, 8, 0, 8);
    site->addRow(tr("&Centre"), m_centre);
    site->addRow(tr("&Size"), m_size);
    site->addRow(tr("&Turn"), m_turn);
    // They were made last, but stand in the middle of the form.
    auto* before = form().findChild<QWidget*>("system");
    const QWidgetList sides = {m_size->findChild<QWidget*>("width"), m_size->findChild<QWidget*>("height")};
    for (QWidget* field : QWidgetList{m_centre, sides[0], sides[1], m_turn})
        setTabOrder(std::exchange(before, field), field);

    connect(&form(), &RecipeForm::sourcesChanged, this, &BakeDialog::preview, Qt::QueuedConnection);
    connect(m_picker, &SitePicker::siteDragged, this, [this] {
        m_siteIsUsers = true;
        displaySite();
    });
    connect(m_centre, &QLineEdit::textEdited, this, &BakeDialog::takeTypedSite);
    connect(m_size, &SizeFields::edited, this, &BakeDialog::takeTypedSite);
    connect(m_turn, &QSpinBox::valueChanged, this, &BakeDialog::takeTypedSite);
    preview();
}

void BakeDialog::preview()
{
    const BakeRecipe recipe = form().recipe();
    if (recipe.elevationFiles.isEmpty()) {
        m_picker->setMessage(tr("Drop an elevation file here: GeoTIFF, HGT, DTED or ASCII grid.\n\nFor "
                                "woods, roads and houses, drop an OpenStreetMap extract too."));
        return;
    }
    std::optional<BakePreview> picture;
    std::optional<Error> failure;
    runWaiting(this, tr("Reading the files…"), tr("The files can't be read."), [&](Progress& progress) {
        try {
            picture = previewOf(recipe, progress);
        } catch (const Error& error) {
            failure = error;
        }
    });
    if (!picture) {
        m_picker->setMessage(failure ? failure->message()
                                     : tr("No preview. You can still type a centre and bake."));
        if (failure && failure->cause() == Error::Cause::MissingSystem)
            form().askForSystem();
        return;
    }
    m_picker->setPreview(*picture);
    if (!m_siteIsUsers) {
        m_picker->setSite(picture->suggestion);
        displaySite();
    }
}

void BakeDialog::displaySite()
{
    const QSignalBlocker quiet(m_turn);
    m_centre->setText(toText(m_picker->site().centre));
    m_size->setMapSize(m_picker->site().size);
    m_turn->setValue(qRound(m_picker->site().turn.value));
}

void BakeDialog::takeTypedSite()
{
    Site site{m_picker->site().centre, m_size->mapSize(), {double(m_turn->value())}};
    try {
        site.centre = parseLatLon(m_centre->text());
        m_siteIsUsers = true;
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): half typed; Bake says why, if it stays so
    }
    m_picker->setSite(site);
}

std::function<BakedMap(Progress&)> BakeDialog::baking() const
{
    return [recipe = form().recipe(), centre = m_centre->text(), size = m_size->mapSize(),
            turn = m_turn->value()](Progress& progress) {
        if (recipe.elevationFiles.isEmpty())
            throw Error(tr("Add an elevation file first."));
        return bakeMap(recipe, {parseLatLon(centre), size, {double(turn)}}, progress);
    };
}

RebakeDialog::RebakeDialog(const Document& map, bool hasMarkedArea, const QString& folder, QWidget* parent)
    : RebakeDialog(map, folder, new QWidget, parent)
{
    (hasMarkedArea ? m_features : m_ground)->setChecked(true);
    // A patch must match the rest, and only the detailed rules leave a map with woods among its covers.
    form().display(rowNamed(map.catalogue().covers, "wood") >= 0 ? BakeRules::detailed()
                                                                 : BakeRules::standard());
    QLabel* note = noteLabel(
        hasMarkedArea ? tr("Only inside the marked area. Everything else stays as it is.")
                      : tr("Over the whole map. To keep some of your work, mark an area (M) first."));
    // The form doesn't reckon with its wrapping.
    note->setMinimumHeight(2 * note->fontMetrics().lineSpacing());
    m_choices->layout()->addWidget(note);
}

RebakeDialog::RebakeDialog(const Document& map, const QString& folder, QWidget* choices, QWidget* parent)
    : BakingDialog(folder, choices, nullptr, parent),
      m_map(map),
      m_choices(choices),
      m_ground(new QRadioButton(tr("Replace the &ground"))),
      m_features(new QRadioButton(tr("Replace the c&over, roads and structures")))
{
    setWindowTitle(tr("Bake again"));
    auto* column = new QVBoxLayout(choices);
    column->setContentsMargins(0, 8, 0, 8);
    column->addWidget(m_ground);
    column->addWidget(m_features);
}

bool RebakeDialog::wantsGround() const
{
    return m_ground->isChecked();
}

std::function<BakedMap(Progress&)> RebakeDialog::baking() const
{
    BakeRecipe recipe = form().recipe();
    (wantsGround() ? recipe.featureFiles : recipe.elevationFiles).clear();
    return [recipe, map = m_map,
            lack = wantsGround() ? tr("Add an elevation file first.")
                                 : tr("Add a file of features first.")](Progress& progress) {
        if (recipe.elevationFiles.isEmpty() && recipe.featureFiles.isEmpty())
            throw Error(lack);
        return bakeAgain(recipe, map, progress);
    };
}

void showBakeReport(QWidget* window, const QStringList& report)
{
    QMessageBox box(QMessageBox::Information, BakeDialog::tr("Baked"), report.join("\n\n"), QMessageBox::Ok,
                    window);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.exec();
}

} // namespace defilade
