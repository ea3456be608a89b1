#include "widgets/export/ExportDialog.h"

#include "core/terrain/Error.h"
#include "core/terrain/Words.h"
#include "widgets/dialogs/Asking.h"
#include "widgets/dialogs/Waiting.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/NumberBox.h"
#include "widgets/view/LayerStack.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMessageBox>
#include <QMetaProperty>
#include <QPushButton>
#include <QSettings>

#include <bit>

namespace defilade {
namespace {

QMetaProperty valueOf(const QWidget* field)
{
    const QMetaObject& type = *field->metaObject();
    return qobject_cast<const QComboBox*>(field) ? type.property(type.indexOfProperty("currentIndex"))
                                                 : type.userProperty();
}

} // namespace

ExportDialog::ExportDialog(ExportSource source, const QString& id, const QString& title, QWidget* parent)
    : QDialog(parent),
      m_source(std::move(source)),
      m_id("export/" + id + '/'),
      m_form(new QFormLayout),
      m_preview(new Preview),
      m_previewBar(new QHBoxLayout),
      m_summary(plainLabel())
{
    setWindowTitle(title);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignBottom);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_go = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    m_go->setObjectName("go");
    buttons->button(QDialogButtonBox::Cancel)->setObjectName("cancel");

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* options = new QWidget;
    options->setMinimumWidth(fontMetrics().averageCharWidth() * 46);
    options->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(options);
    column->setContentsMargins(0, 0, 6, 0);
    column->addLayout(m_form);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    column->addWidget(m_summary, 1);
    m_previewBar->addStretch();
    auto* grid = new QGridLayout(this);
    grid->addWidget(options, 0, 0, 2, 1);
    grid->addWidget(m_preview, 0, 1);
    grid->addLayout(m_previewBar, 1, 1);
    m_previewBar->addWidget(buttons);
    m_go->setDefault(true);

    // An overlay may still be refining itself.
    m_layersSettle.setSingleShot(true);
    m_layersSettle.setInterval(300);
    connect(&m_source.layers, &LayerStack::tintChanged, &m_layersSettle, qOverload<>(&QTimer::start));
    connect(&m_layersSettle, &QTimer::timeout, this, [this] {
        m_tintedFor = 0;
        refresh();
    });
}

void ExportDialog::showEvent(QShowEvent* event)
{
    // Tab goes down the options, and then along the bottom.
    QList<QWidget*> fields =
        m_summary->parentWidget()->findChildren<QWidget*>(QString(), Qt::FindDirectChildrenOnly);
    for (int index = 0; index < m_previewBar->count() - 2; ++index)
        fields << m_previewBar->itemAt(index)->widget();
    fields.removeIf([](const QWidget* field) { return field->focusPolicy() == Qt::NoFocus; });
    fields << m_go << m_go->parentWidget()->findChild<QPushButton*>("cancel");
    for (int index = 1; index < fields.size(); ++index)
        setTabOrder(fields[index - 1], fields[index]);
    if (!event->spontaneous())
        fields.first()->setFocus();
    QDialog::showEvent(event);
}

void ExportDialog::keyPressEvent(QKeyEvent* event)
{
    // Enter in a number shows what it does, and doesn't yet export.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || !qobject_cast<QAbstractSpinBox*>(focusWidget()))
        QDialog::keyPressEvent(event);
}

void ExportDialog::refresh()
{
    try {
        m_plan = plan();
        m_summary->setText(m_plan->summary);
    } catch (const Error& error) {
        m_plan.reset();
        m_summary->setText(capitalised(error.message()) + '.');
    }
    QFont font = this->font();
    font.setBold(!m_plan);
    m_summary->setFont(font);
    const bool waits = extras().testFlag(Extra::Overlay) && m_source.session.overlay().isWorking();
    if (m_plan && waits)
        m_summary->setText(tr("The overlay is still being worked out."));
    m_go->setEnabled(m_plan && !waits);
    m_preview->setScene(m_plan ? m_plan->scene : Preview::Scene());
}

void ExportDialog::accept()
{
    if (auto* field = qobject_cast<QAbstractSpinBox*>(focusWidget()))
        field->interpretText();
    if (!m_go->isEnabled())
        return;
    m_outcome = carryOut(Plan(*m_plan));
    if (m_outcome.isEmpty())
        return;
    for (const QWidget* field : m_remembered)
        m_source.settings.setValue(m_id + field->objectName(), valueOf(field).read(field));
    QDialog::accept();
}

QString ExportDialog::carryOut(const Plan& plan)
{
    const QString path = askSavePath(this, windowTitle(), m_source.stem + plan.ending, plan.filter,
                                     plan.ending.section('.', -1));
    if (path.isEmpty())
        return {};
    QStringList replaced;
    for (const QString& other : plan.companions ? plan.companions(path) : QStringList())
        if (QFileInfo::exists(other))
            replaced << QFileInfo(other).fileName();
    // Whoever agreed to replace an earlier export meant all of it.
    if (!replaced.isEmpty() && !QFileInfo::exists(path) &&
        ask(this, tr("These files would be replaced too. Go on?") + "\n\n" + replaced.mid(0, 12).join('\n'),
            QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes)
        return {};
    if (!runWaiting(this, tr("Exporting…"), tr("The map was not exported."),
                    [&](Progress& progress) { plan.write(path, progress); }))
        return {};
    m_source.settings.setValue("export/folder", QFileInfo(path).path());
    return tr("Exported %1").arg(QDir::toNativeSeparators(path));
}

std::shared_ptr<const Subject> ExportDialog::dressed(Extras extras, double pointsPerCell,
                                                     const Viewpoint& view)
{
    const Extras tints = extras & (Extra::Overlay | Extra::Markers);
    if (std::exchange(m_tints, tints) != tints || m_tintedFor < pointsPerCell / 1.5 ||
        m_tintedFor > pointsPerCell * 1.5) {
        m_source.subject.takeOverlays(m_source.layers, tints, pointsPerCell);
        m_tintedFor = pointsPerCell;
    }
    if (extras.testFlag(Extra::Markers))
        m_source.subject.takeMarkers(m_source.session, m_source.layers, view);
    return std::make_shared<const Subject>(m_source.subject);
}

void ExportDialog::addViewingControls(bool withGrey)
{
    if (withGrey) {
        auto* grey = new QCheckBox(tr("View in &greyscale"));
        grey->setObjectName("grey");
        connect(grey, &QCheckBox::toggled, m_preview, &Preview::setGrey);
        m_previewBar->insertWidget(m_previewBar->count() - 2, grey);
    }
    auto* close = new QPushButton(tr("Actual Si&ze"));
    close->setObjectName("actual-size");
    close->setToolTip(tr("The wheel zooms too, and a drag moves the preview."));
    close->setCheckable(true);
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this,
            [this](bool isOn) { m_preview->setZoom(isOn ? std::optional(1.0) : std::nullopt); });
    connect(m_preview, &Preview::zoomChanged, close,
            [this, close] { close->setChecked(!m_preview->isFitted()); });
    m_previewBar->insertWidget(m_previewBar->count() - 2, close);
}

QComboBox* ExportDialog::addChoice(const QString& id, const QString& label, const QStringList& names)
{
    auto* box = new QComboBox;
    box->setObjectName(id);
    box->setAccessibleName(QString(label).remove('&'));
    box->addItems(names);
    m_form->addRow(label, box);
    connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    return box;
}

QDoubleSpinBox* ExportDialog::addNumber(const QString& id, const QString& label, double least, double most,
                                        double value, const QString& suffix, int decimals)
{
    QDoubleSpinBox* box = numberBox(id, {least, most, decimals, 1, suffix});
    box->setAccessibleName(QString(label).remove('&'));
    box->setValue(value);
    m_form->addRow(label, box);
    connect(box, &QDoubleSpinBox::valueChanged, this, &ExportDialog::refresh);
    return box;
}

void ExportDialog::enableField(QWidget* field, bool isEnabled)
{
    field->setEnabled(isEnabled);
    m_form->labelForField(field)->setEnabled(isEnabled);
}

void ExportDialog::addExtras(Extras offered, Extras usual)
{
    const auto isTinted = [](const MapLayer* layer) {
        return layer->isPrinted() && !layer->isMarker() && layer->tinting() != MapLayer::Tinting::None;
    };
    const bool hasOverlay =
        m_source.session.overlay().isWorking() || std::ranges::any_of(m_source.layers.visible(), isTinted);
    m_form->addRow(headingLabel(tr("Include")));
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    m_form->addRow(grid);
    const QList<std::pair<Extra, QString>> all{{Extra::Margin, tr("Title and legend")},
                                               {Extra::HeightTints, tr("Height tints")},
                                               {Extra::ContourLabels, tr("Contour labels")},
                                               {Extra::Names, tr("Place names")},
                                               {Extra::Overlay, tr("Overlay")},
                                               {Extra::Markers, tr("Units and lines")},
                                               {Extra::Hexes, tr("Hex grid")},
                                               {Extra::HexNumbers, tr("Hex numbers")},
                                               {Extra::CentreDots, tr("Centre dots")},
                                               {Extra::Hexsides, tr("Hexsides")},
                                               {Extra::HexTerrain, tr("Hex terrain")},
                                               {Extra::HexLevels, tr("Hex levels")}};
    const auto count =
        int(std::ranges::count_if(all, [&](const auto& entry) { return offered.testFlag(entry.first); }));
    for (const auto& [extra, name] : all) {
        if (!offered.testFlag(extra))
            continue;
        auto* box = new QCheckBox(name);
        box->setObjectName(extraKeys().at(std::countr_zero(unsigned(extra))));
        const int rows = (count + 1) / 2;
        grid->addWidget(box, int(m_extras.size()) % rows, int(m_extras.size()) / rows);
        m_extras.insert(extra, box);
        if (hexExtras.testFlag(extra) && !m_source.subject.hexes) {
            box->setEnabled(false);
            box->setToolTip(tr("The map has no hex board."));
        } else if (extra == Extra::Overlay && !hasOverlay) {
            box->setEnabled(false);
            box->setToolTip(tr("Choose an overlay in the window first."));
        } else {
            box->setChecked(usual.testFlag(extra));
            if (extra != Extra::Overlay && !hexExtras.testFlag(extra)) // those follow the map
                remember(box);
        }
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    }
}

Extras ExportDialog::extras() const
{
    Extras chosen;
    for (const Extra extra : m_extras.keys())
        chosen.setFlag(extra, m_extras[extra]->isChecked());
    return chosen;
}

void ExportDialog::remember(QWidget* field)
{
    m_remembered << field;
    const QSignalBlocker quiet(field);
    if (const QVariant last = m_source.settings.value(m_id + field->objectName()); last.isValid())
        valueOf(field).write(field, last);
    if (auto* box = qobject_cast<QComboBox*>(field); box && box->currentIndex() < 0)
        box->setCurrentIndex(0);
}

} // namespace defilade
