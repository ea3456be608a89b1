#include "core/edit/tools/SculptTools.h"

#include "core/edit/tools/Knobs.h"
#include "core/edit/tools/Nib.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(SculptTools)
};

enum class Sculpt { Raise, Lower, Smooth };

/// Dabs are a quarter of the brush apart, and one pass adds up to the strength along its middle.
class SculptDrag : public Drag {
public:
    SculptDrag(const QString& title, ToolContext context, Sculpt kind)
        : Drag(title), m_context(context), m_kind(kind), m_moved(context.session.document().size(), 0.0F)
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        m_context.session.amend([&](Edit& edit) {
            if (!m_lastDab) {
                m_lastDab = pointer.at;
                dab(edit, pointer.at, 1);
            }
            const Metres spacing = radius() * 0.5;
            for (Metres left = distance(*m_lastDab, pointer.at); left >= spacing; left = left - spacing) {
                m_lastDab = between(*m_lastDab, pointer.at, spacing / left);
                dab(edit, *m_lastDab, 0.5);
            }
        });
        m_at = pointer.at;
    }

    void linger() override
    {
        m_context.session.amend([&](Edit& edit) { dab(edit, m_at, 0.25); });
    }

private:
    Metres radius() const { return cellSize * ((m_context.settings.sculptCells + 1) / 2.0); }

    double levelOf(const Edit& edit, Cell cell) const
    {
        return double(edit.groundBefore(cell).value) + double(m_moved.at(cell));
    }

    /// How far the mean of its neighbours lies above a cell. They are taken in opposite pairs, so that an
    /// even slope stays even up to the map's edge.
    double hollowAt(const Edit& edit, Cell cell) const
    {
        const MapSize size = m_moved.size();
        const int far = std::max(1, m_context.settings.sculptCells / 8);
        const double level = levelOf(edit, cell);
        double sum = 0;
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{far, far}, Cell{far, -far}})
            if (size.contains(cell + step) && size.contains(cell - step))
                sum += levelOf(edit, cell + step) + levelOf(edit, cell - step) - 2 * level;
        return sum / 9;
    }

    void dab(Edit& edit, MapPoint at, double amount)
    {
        const MapPoint centre = Nib{m_context.settings.sculptCells}.snapped(at);
        const double strength = m_context.settings[knobs::strength()] * 10;
        std::vector<std::pair<Cell, double>> moves;
        for (const CellRect run : runsAlong(centre, centre, radius() * 2, m_moved.size().bounds()))
            run.forEach([&](Cell cell) {
                const double falloff =
                    0.5 +
                    0.5 * std::cos(toRadians(Degrees{180} * (distance(centreOf(cell), centre) / radius())));
                const double move = m_kind == Sculpt::Smooth ? hollowAt(edit, cell) : strength * amount;
                moves.emplace_back(cell, falloff * (m_kind == Sculpt::Lower ? -move : move));
            });
        // Fractions of a decimetre are carried through the stroke, or its soft edge would become a step.
        for (const auto& [cell, move] : moves) {
            *m_moved.writableFrom(cell) += float(move);
            edit.setGround(cell, {std::int32_t(std::lround(levelOf(edit, cell)))});
        }
    }

    ToolContext m_context;
    Sculpt m_kind;
    Raster<float> m_moved;
    std::optional<MapPoint> m_lastDab;
    MapPoint m_at;
};

template <Sculpt Kind>
class SculptTool : public Tool {
public:
    SculptTool() : Tool(describe()) {}

    std::unique_ptr<Drag> press(ToolContext context, const Pointer&) override
    {
        return std::make_unique<SculptDrag>(info().name, context, Kind);
    }

    Outline preview(ToolContext context, const Pointer& pointer) const override
    {
        return Nib{context.settings.sculptCells}.outline(pointer.at);
    }

private:
    static ToolInfo describe()
    {
        constexpr auto size = &ToolSettings::sculptCells;
        if (Kind == Sculpt::Smooth)
            return {"smooth",
                    Text::tr("Smooth ground"),
                    Text::tr("Drag or hold to even out the ground."),
                    "O",
                    {},
                    size};
        if (Kind == Sculpt::Lower)
            return {"lower", Text::tr("Lower ground"), Text::tr("Drag or hold to lower the ground."), "D", {},
                    size,    {knobs::strength()}};
        return {"raise", Text::tr("Raise ground"), Text::tr("Drag or hold to raise the ground."), "U", {},
                size,    {knobs::strength()}};
    }
};

} // namespace

Tools sculptTools()
{
    return makeTools<SculptTool<Sculpt::Raise>, SculptTool<Sculpt::Lower>, SculptTool<Sculpt::Smooth>>();
}

} // namespace defilade
