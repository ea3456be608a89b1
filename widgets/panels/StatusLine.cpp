#include "widgets/panels/StatusLine.h"

#include "widgets/panels/Forms.h"
#include "widgets/view/LayerStack.h"

#include <QLabel>

namespace defilade {

StatusLine::StatusLine(Session& session, Toolbox& toolbox, const LayerStack& layers)
    : m_session(session), m_toolbox(toolbox), m_layers(layers), m_facts(plainLabel()), m_hint(plainLabel())
{
    setSizeGripEnabled(false);
    m_facts->setObjectName("facts");
    m_facts->setIndent(6);
    m_hint->setObjectName("hint");
    m_hint->setIndent(6);
    // Their text changes with every move of the mouse, which must not lay the window out again. In some
    // fonts an empty label is taller than a full one, so the height is fixed too.
    for (QLabel* label : {m_facts, m_hint}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setFixedHeight(label->sizeHint().height());
    }
    addWidget(m_facts, 2);
    addPermanentWidget(m_hint, 3);
    connect(&session, &Session::noticed, this, [this](const QString& text) { showMessage(text, 6000); });
    connect(this, &QStatusBar::messageChanged, this, &StatusLine::refresh);
    connect(&toolbox, &Toolbox::pointerMoved, this, &StatusLine::refresh);
    connect(&toolbox, &Toolbox::changed, this, &StatusLine::refresh);
    connect(&session, &Session::changed, this, [this](const Change& change) {
        if (change.look)
            m_toDegrees = toDegreesOf(m_session.document());
        refresh();
    });
    refresh();
}

void StatusLine::resizeEvent(QResizeEvent* event)
{
    QStatusBar::resizeEvent(event);
    refresh();
}

QStringList StatusLine::factsAt(Cell cell) const
{
    const Terrain& terrain = m_session.terrain();
    QStringList facts{QStringLiteral("%1,%2").arg(cell.col).arg(cell.row),
                      heightText(toMetres(terrain.groundAt(cell))),
                      displayName(terrain.catalogue()[terrain.coverAt(cell)].name)};
    if (const Structure* built = terrain.structureAt(cell))
        facts << tr("%1, %2").arg(
            built->name.isEmpty() ? displayName(terrain.catalogue()[built->kind].name) : built->name,
            terrain.standingAt(cell) ? heightText(toMetres(built->heightIn(terrain.catalogue())))
                                     : tr("in ruins"));
    for (const MapLayer* layer : m_layers.visible())
        if (const QString fact = layer->factAt(m_toolbox.pointer()->at); !fact.isEmpty())
            facts << fact;
    if (m_toDegrees) {
        const GridPoint place = (*m_toDegrees)({cell.col + 0.5, cell.row + 0.5});
        facts << toText(latLonOf(place));
    }
    return facts;
}

void StatusLine::refresh()
{
    // A message hides the facts, whereupon the hint takes the whole bar, and leaves Qt no room to draw it.
    const bool hasMessage = !currentMessage().isEmpty();
    m_hint->setAlignment((hasMessage ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    if (hasMessage) {
        m_hint->setText(fontMetrics().elidedText(currentMessage(), Qt::ElideMiddle, width() - 24));
        return;
    }
    const auto& pointer = m_toolbox.pointer();
    m_facts->setText(pointer && pointer->isOn(m_session) ? factsAt(pointer->cell()).join("  ·  ")
                                                         : QString());
    m_hint->setToolTip(m_toolbox.current().hint);
    m_hint->setText(fontMetrics().elidedText(m_toolbox.current().hint, Qt::ElideRight, width() * 3 / 5 - 24));
}

} // namespace defilade
