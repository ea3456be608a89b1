#include "core/edit/tools/EarthworkTools.h"

#include "core/edit/tools/Knobs.h"
#include "core/edit/tools/Nib.h"
#include "core/edit/tools/PathDrag.h"

#include <QCoreApplication>

#include <ranges>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(EarthworkTools)
};

Knob bermHeight()
{
    return {"berm-height", Text::tr("Height"), Knob::Kind::Height, 2, 0.1, 50};
}

Knob bermWidth()
{
    return {"berm-width", Text::tr("Width"), Knob::Kind::Length, 20, 10, 200};
}

Knob parapet()
{
    return {"parapet", Text::tr("Parapet above the floor"), Knob::Kind::Height, 1.8, 0.2, 10};
}

class BermDrag : public PathDrag {
public:
    BermDrag(ToolContext context, const Pointer& start)
        : PathDrag(Text::tr("Raise a berm"), start), m_context(context)
    {
    }

private:
    void show() override
    {
        const Metres height{m_context.settings[bermHeight()]};
        const Metres radius = Metres{m_context.settings[bermWidth()] / 2} + cellSize * 0.5;
        const Polyline course = PlacedShape({path()}).course();
        m_context.session.amend([&](Edit& edit) {
            edit.revert();
            const CellRect map = edit.document().size().bounds();
            const auto raise = [&](Cell cell, double share) {
                edit.setGround(cell, std::max(edit.document().layers().ground.at(cell),
                                              edit.groundBefore(cell) + toDecimetres(height * share)));
            };
            for (const auto& [from, to] : std::views::pairwise(course)) {
                for (const CellRect run : runsAlong(from, to, radius * 2, map))
                    run.forEach([&](Cell cell) {
                        raise(cell, fade(distanceToSegment(centreOf(cell), from, to) / radius, 0.7));
                    });
                // The crest has no notch, however the line falls between the cells.
                for (const CellRect run : runsAlong(from, to, cellSize, map))
                    run.forEach([&](Cell cell) { raise(cell, 1); });
            }
        });
    }

    ToolContext m_context;
};

class BermTool : public Tool {
public:
    BermTool()
        : Tool({"berm",
                Text::tr("Berm"),
                PathDrag::withHowTo(Text::tr("Throw up a bank of earth.")),
                {},
                ToolInfo::Snaps,
                nullptr,
                {bermHeight(), bermWidth()}})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        return std::make_unique<BermDrag>(context, pointer);
    }

    Outline preview(ToolContext context, const Pointer& pointer) const override
    {
        return outlineOf(pointer.at, {context.settings[bermWidth()] / 2});
    }
};

/// A pit for the tank, its spoil heaped on the three cells in front, and a ramp out behind.
void digScrape(Edit& edit, Cell pit, Degrees facing, Metres depth)
{
    const Decimetres floor = edit.groundBefore(pit) - toDecimetres(depth * 0.5);
    const auto toward = [&](double turn) {
        return cellAt(along(centreOf(pit), Degrees{45} * std::round(facing / Degrees{45} + turn), cellSize));
    };
    const MapSize size = edit.document().size();
    edit.setGround(pit, floor);
    for (const Cell front : {toward(-1), toward(0), toward(1)})
        if (size.contains(front))
            edit.setGround(front, floor + toDecimetres(depth));
    if (const Cell rear = toward(4); size.contains(rear))
        edit.setGround(rear,
                       std::min(edit.groundBefore(rear), {(edit.groundBefore(rear) + floor).value / 2}));
}

class ScrapeDrag : public Drag {
public:
    ScrapeDrag(ToolContext context, Cell pit, Degrees& facing)
        : Drag(Text::tr("Dig a tank scrape")), m_context(context), m_pit(pit), m_facing(facing)
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        m_to = pointer.at;
        if (distance(centreOf(m_pit), m_to) > std::max(cellSize, pointer.pixel * 5))
            m_facing = bearingOf(centreOf(m_pit), m_to);
        m_context.session.amend([&](Edit& edit) {
            edit.revert();
            digScrape(edit, m_pit, m_facing, {m_context.settings[parapet()]});
        });
    }

    Guides guides() const override
    {
        return {{{centreOf(m_pit), m_to}},
                {centreOf(m_pit)},
                {{m_to, Text::tr("Facing %1°").arg(qRound(m_facing.value))}}};
    }

private:
    ToolContext m_context;
    Cell m_pit;
    Degrees& m_facing;
    MapPoint m_to;
};

class ScrapeTool : public Tool {
public:
    ScrapeTool()
        : Tool({"scrape",
                Text::tr("Tank scrape"),
                Text::tr("Press where the tank will stand, and drag towards the enemy. A click faces as the "
                         "last did."),
                {},
                {},
                nullptr,
                {parapet()}})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        return pointer.isOn(context.session) ? std::make_unique<ScrapeDrag>(context, pointer.cell(), m_facing)
                                             : nullptr;
    }

private:
    Degrees m_facing;
};

} // namespace

Tools earthworkTools()
{
    return makeTools<BermTool, ScrapeTool>();
}

} // namespace defilade
