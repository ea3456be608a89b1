#include "widgets/panels/ToolOptions.h"

#include "widgets/panels/Forms.h"
#include "widgets/panels/HeightEditor.h"

#include <QBoxLayout>
#include <QLabel>

namespace defilade {
namespace {

constexpr int metresPerCell = int(cellSize.value);

QWidget* groupOf(const QString& label, std::initializer_list<QWidget*> fields)
{
    auto* group = new QWidget;
    auto* row = new QHBoxLayout(group);
    row->setContentsMargins(8, 0, 0, 0);
    row->addWidget(plainLabel(label));
    for (QWidget* field : fields) {
        field->setAccessibleName(label);
        row->addWidget(field);
    }
    return group;
}

} // namespace

ToolOptions::ToolOptions(Session& session, Toolbox& toolbox, QWidget* parent)
    : QWidget(parent),
      m_session(session),
      m_toolbox(toolbox),
      m_name(headingLabel({})),
      m_sizeSlider(new QSlider(Qt::Horizontal)),
      m_sizeBox(new QSpinBox),
      m_strength(new HeightBox({}))
{
    m_sizeSlider->setRange(1, ToolSettings::largestBrush);
    m_sizeSlider->setFixedWidth(100);
    m_sizeBox->setRange(metresPerCell, ToolSettings::largestBrush * metresPerCell);
    m_sizeBox->setSingleStep(metresPerCell);
    m_sizeBox->setSuffix(tr(" m"));
    m_sizeBox->setKeyboardTracking(false);
    m_strength->setRange(0.1, 50);
    m_strength->setSingleStep(0.5);
    m_sizeGroup = groupOf(tr("Size"), {m_sizeSlider, m_sizeBox});
    m_strengthGroup = groupOf(tr("Each pass"), {m_strength});

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 0, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_name, m_sizeGroup, m_strengthGroup})
        row->addWidget(part);
    row->addStretch();

    const auto resize = [this](int cells) {
        ToolSettings settings = m_toolbox.settings();
        if (m_toolbox.current().size)
            settings.*m_toolbox.current().size = cells;
        m_toolbox.setSettings(settings);
        refresh();
    };
    connect(m_sizeSlider, &QSlider::valueChanged, this, resize);
    connect(m_sizeBox, &QSpinBox::valueChanged, this,
            [resize](int metres) { resize((metres + metresPerCell / 2) / metresPerCell); });
    connect(m_strength, &HeightBox::valueChanged, this, [this] {
        ToolSettings settings = m_toolbox.settings();
        settings.strength = m_strength->entered();
        m_toolbox.setSettings(settings);
    });
    connect(&toolbox, &Toolbox::changed, this, &ToolOptions::refresh);
    refresh();
}

void ToolOptions::refresh()
{
    const ToolInfo& tool = m_toolbox.current();
    const ToolSettings& settings = m_toolbox.settings();
    const Catalogue& catalogue = m_session.document().catalogue();
    QString material;
    if (tool.options.testFlag(ToolInfo::UsesCover))
        material = catalogue[settings.cover].name;
    else if (tool.options.testFlag(ToolInfo::UsesStructure))
        material = catalogue[settings.structure].name;
    else if (tool.options.testFlag(ToolInfo::UsesUnit))
        material = catalogue[settings.unit].name;
    m_name->setText(material.isEmpty() ? tool.name : tr("%1: %2").arg(tool.name, displayName(material)));

    m_sizeGroup->setVisible(tool.size != nullptr);
    m_strengthGroup->setVisible(tool.options.testFlag(ToolInfo::UsesStrength));
    m_strength->display(settings.strength);
    if (tool.size) {
        const QSignalBlocker quietSlider(m_sizeSlider);
        const QSignalBlocker quietBox(m_sizeBox);
        m_sizeSlider->setValue(settings.*tool.size);
        m_sizeBox->setValue(settings.*tool.size * metresPerCell);
    }
}

} // namespace defilade
