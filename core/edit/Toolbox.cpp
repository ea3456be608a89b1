#include "core/edit/Toolbox.h"

#include "core/edit/tools/AreaTools.h"
#include "core/edit/tools/ContourTools.h"
#include "core/edit/tools/CoverTools.h"
#include "core/edit/tools/EarthworkTools.h"
#include "core/edit/tools/Knobs.h"
#include "core/edit/tools/LineTools.h"
#include "core/edit/tools/MarkerTools.h"
#include "core/edit/tools/NoteTools.h"
#include "core/edit/tools/OutlineTools.h"
#include "core/edit/tools/PasteTools.h"
#include "core/edit/tools/SculptTools.h"
#include "core/edit/tools/SelectTool.h"
#include "core/edit/tools/StructureTools.h"
#include "core/edit/tools/TracingTools.h"
#include "core/terrain/Error.h"
#include "core/terrain/Limits.h"

namespace defilade {

Toolbox::Toolbox(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    using Makers = std::vector<Tools (*)()>;
    for (const auto& [title, makers] :
         {std::pair{tr("&Select and Sight"), Makers{selectTools, markerTools, noteTools}},
          {tr("&Paint and Build"), {coverTools, outlineTools, structureTools}},
          {tr("&Lines and Tracing"), {lineTools, tracingTools}},
          {tr("&Ground"), {sculptTools, contourTools, earthworkTools}},
          {tr("&Mark and Reuse"), {areaTools, pasteTools}}}) {
        Tools group;
        for (const auto make : makers)
            std::ranges::move(make(), std::back_inserter(group));
        addGroup(title, std::move(group));
    }
    m_current = m_groups.front().front().get();

    connect(&session, &Session::interrupting, this, &Toolbox::release);
    connect(&session, &Session::changed, this, [this](const Change& change) {
        if (!change.rules)
            return;
        const Catalogue& catalogue = m_session.document().catalogue();
        ToolSettings settings = m_settings;
        if (!catalogue.has(settings.cover))
            settings.cover = CoverCode::Open;
        if (!catalogue.has(settings.structure))
            settings.structure = StructureCode::Stone;
        if (int(settings.unit) >= catalogue.units.size())
            settings.unit = UnitCode::Tank;
        if (change.wholeMap) { // the first contour above the middle of the map
            const MapSize size = m_session.document().size();
            const int step = std::max(10, m_session.document().details().contourInterval.value);
            const int ground = m_session.terrain().groundAt(Cell{size.columns / 2, size.rows / 2}).value;
            settings.knobs[knobs::level().id] =
                std::min(knobs::level().most, (std::floor(double(ground) / step) + 1) * step / 10);
        }
        if (settings[knobs::onlyOver()] >= double(catalogue.covers.size()))
            settings.knobs.remove(knobs::onlyOver().id);
        setSettings(settings);
    });
}

void Toolbox::choose(const QString& id)
{
    release();
    for (const Tools& group : m_groups)
        for (const auto& tool : group)
            if (tool->info().id == id)
                m_current = tool.get();
    Q_ASSERT(current().id == id);
    Q_EMIT changed();
}

void Toolbox::setSettings(const ToolSettings& settings)
{
    if (settings == m_settings)
        return;
    m_settings = settings;
    Q_EMIT changed();
}

template <typename Code>
void Toolbox::chooseFor(ToolInfo::Option option, const QString& usualTool, Code ToolSettings::* setting,
                        Code code)
{
    m_settings.*setting = code;
    fitBrushToCover();
    choose(current().options.testFlag(option) ? current().id : usualTool);
}

void Toolbox::choose(CoverCode cover)
{
    chooseFor(ToolInfo::UsesCover, "brush", &ToolSettings::cover, cover);
}

void Toolbox::choose(StructureCode structure)
{
    chooseFor(ToolInfo::UsesStructure, "build", &ToolSettings::structure, structure);
}

void Toolbox::choose(UnitCode unit)
{
    chooseFor(ToolInfo::UsesUnit, "unit", &ToolSettings::unit, unit);
}

/// Roads and tracks keep a size of their own: nobody wants one as wide as a wood.
void Toolbox::fitBrushToCover()
{
    const bool isWay = m_session.document().catalogue()[m_settings.cover].isWay();
    if (std::exchange(m_brushIsForWays, isWay) != isWay)
        std::swap(m_settings.brushCells, m_otherBrushCells);
}

void Toolbox::resizeTool(int direction)
{
    ToolSettings settings = m_settings;
    if (current().size) {
        int& cells = settings.*current().size;
        cells = std::clamp(cells + direction * std::max(1, cells / 6), 1, ToolSettings::largestBrush);
    } else if (!current().knobs.isEmpty() && current().knobs.first().id == knobs::level().id) {
        // To the next contour.
        const Knob level = knobs::level();
        const double step = toMetres(std::max(10_dm, m_session.document().details().contourInterval)).value;
        const double next = std::round(settings[level] / step + direction * 0.501) * step;
        settings.knobs[level.id] = std::clamp(next, level.least, level.most);
    } else if (!current().knobs.isEmpty() && current().knobs.first().kind == Knob::Kind::Length) {
        const Knob& width = current().knobs.first();
        settings.knobs[width.id] = std::clamp(settings[width] + 2 * direction, width.least, width.most);
    }
    setSettings(settings);
}

Pointer Toolbox::snapped(Pointer pointer) const
{
    // Towards the relief's horizon it could be anywhere, and what is drawn there must still fit in a file.
    const double far = limits::farthestDrawn.value;
    pointer.at = {std::clamp(pointer.at.x, -far, far), std::clamp(pointer.at.y, -far, far)};
    if (m_snap && current().options.testFlag(ToolInfo::Snaps))
        pointer.at = m_snap(pointer.at);
    return pointer;
}

void Toolbox::attempt(const std::function<void()>& step)
{
    try {
        step();
    } catch (const Error& error) {
        if (m_drag)
            cancel();
        Q_EMIT m_session.noticed(tr("The map is unchanged: %1.").arg(error.message()));
    }
}

void Toolbox::press(const Pointer& pointer)
{
    const ToolSettings before = m_settings;
    if (!m_drag) {
        Q_EMIT m_session.interrupting();
        attempt([&] { m_drag = m_current->press({m_session, m_settings}, snapped(pointer)); });
    } else if (!m_drag->pressAgain(snapped(pointer))) {
        release();
    }
    fitBrushToCover();
    move(pointer);
    if (m_settings != before)
        Q_EMIT changed();
}

void Toolbox::move(const Pointer& pointer)
{
    m_pointer = snapped(pointer);
    if (m_drag)
        attempt([this] { m_drag->moveTo(*m_pointer); });
    Q_EMIT pointerMoved();
}

void Toolbox::linger()
{
    if (m_drag)
        m_drag->linger();
}

void Toolbox::lift()
{
    if (m_drag && !m_drag->lift())
        release();
}

void Toolbox::dropPoint()
{
    if (m_drag && !m_drag->dropPoint())
        cancel();
    Q_EMIT pointerMoved();
}

void Toolbox::release()
{
    if (const std::unique_ptr<Drag> drag = std::move(m_drag)) {
        attempt([&] { drag->finish(); });
        m_session.commit(drag->title());
        Q_EMIT changed();
    }
}

void Toolbox::cancel()
{
    if (const std::unique_ptr<Drag> drag = std::move(m_drag)) {
        drag->cancel();
        m_session.abandon();
        Q_EMIT pointerMoved();
    } else {
        m_session.select({});
        m_session.mark(Region(m_session.document().size()));
    }
}

void Toolbox::leave()
{
    m_pointer.reset();
    Q_EMIT pointerMoved();
}

Guides Toolbox::guides()
{
    return m_drag ? m_drag->guides() : m_current->guides({m_session, m_settings}, m_pointer);
}

Outline Toolbox::preview()
{
    return m_pointer ? m_current->preview({m_session, m_settings}, *m_pointer) : Outline{};
}

} // namespace defilade
