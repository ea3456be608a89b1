#include "widgets/panels/ToolOptions.h"

#include "widgets/panels/Forms.h"
#include "widgets/panels/KnobField.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

namespace defilade {
namespace {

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

ToolOptions::ToolOptions(Session& session, Toolbox& toolbox)
    : m_session(session),
      m_toolbox(toolbox),
      m_name(headingLabel({})),
      m_sizeSlider(new QSlider(Qt::Horizontal)),
      m_sizeBox(new QSpinBox)
{
    m_sizeSlider->setRange(1, ToolSettings::largestBrush);
    m_sizeSlider->setFixedWidth(100);
    m_sizeBox->setRange(metresPerCell, ToolSettings::largestBrush * metresPerCell);
    m_sizeBox->setSingleStep(metresPerCell);
    m_sizeBox->setSuffix(tr(" m"));
    m_sizeBox->setKeyboardTracking(false);
    m_sizeGroup = groupOf(tr("Size"), {m_sizeSlider, m_sizeBox});
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 0, 0);
    row->addWidget(m_name);
    row->addWidget(m_sizeGroup);
    for (const Tools& group : toolbox.groups())
        for (const auto& tool : group)
            for (const Knob& knob : tool->info().knobs) {
                if (m_knobs.contains(knob.id))
                    continue;
                row->addWidget(m_knobs[knob.id] = new KnobField(knob));
                connect(m_knobs[knob.id], &KnobField::entered, this, [this, id = knob.id](double value) {
                    ToolSettings settings = m_toolbox.settings();
                    settings.knobs[id] = value;
                    m_toolbox.setSettings(settings);
                });
            }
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
    connect(&session, &Session::changed, this, [this](const Change& change) {
        if (change.look)
            refresh();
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
    for (KnobField* field : std::as_const(m_knobs)) {
        field->setVisible(std::ranges::contains(tool.knobs, field->knob().id, &Knob::id));
        field->display(settings[field->knob()], catalogue);
    }
    if (tool.size) {
        const QSignalBlocker quietSlider(m_sizeSlider);
        const QSignalBlocker quietBox(m_sizeBox);
        m_sizeSlider->setValue(settings.*tool.size);
        m_sizeBox->setValue(settings.*tool.size * metresPerCell);
    }
}

} // namespace defilade
