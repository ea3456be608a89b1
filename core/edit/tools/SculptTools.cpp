#include "core/edit/tools/SculptTools.h"

#include "core/document/NaturalRelief.h"
#include "core/edit/tools/Knobs.h"
#include "core/edit/tools/Nib.h"
#include "core/edit/tools/Rehearsal.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(SculptTools)
};

enum class Sculpt { Raise, Lower, Smooth, Level, Roughen };

Knob roughness()
{
    return {"roughness", Text::tr("Bumps"), Knob::Kind::Height, 1.5, 0.1, 50};
}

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

    /// What a whole dab does to a cell at its middle, in decimetres.
    std::function<double(Cell)> effectOf(const Edit& edit, double amount) const
    {
        const ToolSettings& settings = m_context.settings;
        const double firmness = settings[knobs::firmness()];
        switch (m_kind) {
        case Sculpt::Smooth:
            return [this, &edit, firmness](Cell cell) { return hollowAt(edit, cell) * firmness; };
        case Sculpt::Level:
            return [this, &edit, firmness, level = settings[knobs::level()] * 10](Cell cell) {
                return (level - levelOf(edit, cell)) * firmness;
            };
        case Sculpt::Roughen: // up to its bumps, and no further however long the stroke lingers
            return
                [this, height = settings[roughness()] * 10, seed = int(settings[knobs::seed()])](Cell cell) {
                    const MapPoint at = centreOf(cell);
                    return height * (0.75 * noiseAt(at, 130_m, seed) + 0.25 * noiseAt(at, 50_m, -seed)) -
                           m_moved.at(cell);
                };
        default:
            return [rise = settings[knobs::strength()] * (m_kind == Sculpt::Lower ? -10 : 10) *
                           amount](Cell) { return rise; };
        }
    }

    void dab(Edit& edit, MapPoint at, double amount)
    {
        const MapPoint centre = Nib{m_context.settings.sculptCells}.snapped(at);
        const double falloff =
            m_context.settings[m_kind == Sculpt::Level ? knobs::shoulder() : knobs::falloff()];
        const auto effect = effectOf(edit, amount);
        std::vector<std::pair<Cell, double>> moves;
        for (const CellRect run : runsAlong(centre, centre, radius() * 2, m_moved.size().bounds()))
            run.forEach([&](Cell cell) {
                moves.emplace_back(cell,
                                   fade(distance(centreOf(cell), centre) / radius(), falloff) * effect(cell));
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

class RampDrag : public Drag {
public:
    RampDrag(const QString& title, ToolContext context, MapPoint from)
        : Drag(title),
          m_context(context),
          m_rehearsal(context.session),
          m_from(from),
          m_before(context.session.document().layers().ground)
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        m_to = constrained(m_from, pointer);
        const Metres radius = cellSize * ((m_context.settings.sculptCells + 1) / 2.0);
        const double falloff = m_context.settings[knobs::shoulder()];
        const double firmness = m_context.settings[knobs::firmness()];
        const int cellsAcross = m_context.settings.sculptCells + 1;
        const CellRect band{0, 0, cellsAcross, cellsAcross + int(distance(m_from, m_to) / cellSize)};
        m_rehearsal.show(band, [=, this](Edit& edit, Progress&) {
            for (const CellRect run : runsAlong(m_from, m_to, radius * 2, m_before.size().bounds()))
                run.forEach([&](Cell cell) {
                    const double share = nearestShare(centreOf(cell), m_from, m_to);
                    const Metres level = groundAt(m_from) + (groundAt(m_to) - groundAt(m_from)) * share;
                    const double out = distanceToSegment(centreOf(cell), m_from, m_to) / radius;
                    const Metres before = toMetres(m_before.at(cell));
                    edit.setGround(cell,
                                   toDecimetres(before + (level - before) * (fade(out, falloff) * firmness)));
                });
        });
    }

    void finish() override { m_rehearsal.finish(title()); }

    Guides guides() const override
    {
        const double grade = (groundAt(m_to) - groundAt(m_from)) / std::max(cellSize, distance(m_from, m_to));
        return {{{m_from, m_to}}, {m_from}, {{m_to, Text::tr("Grade %L1%").arg(grade * 100, 0, 'f', 1)}}};
    }

private:
    Metres groundAt(MapPoint at) const { return toMetres(m_before.at(m_before.size().clamped(cellAt(at)))); }

    ToolContext m_context;
    Rehearsal m_rehearsal;
    MapPoint m_from;
    MapPoint m_to;
    Raster<Decimetres> m_before;
};

class GroundBrush : public Tool {
public:
    GroundBrush(const QString& id, const QString& name, const QString& hint, const QString& shortcut,
                const QList<Knob>& settings)
        : Tool({id, name, hint, shortcut, {}, &ToolSettings::sculptCells, settings})
    {
    }

    Outline preview(ToolContext context, const Pointer& pointer) const override
    {
        return Nib{context.settings.sculptCells}.outline(pointer.at);
    }
};

template <Sculpt Kind>
class Dabbing : public GroundBrush {
public:
    using GroundBrush::GroundBrush;

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        if (Kind == Sculpt::Level && pointer.modifiers.testFlag(Qt::ControlModifier)) {
            context.settings.knobs[knobs::level().id] =
                toMetres(context.session.terrain().groundAt(pointer.cellOn(context.session))).value;
            return nullptr;
        }
        return std::make_unique<SculptDrag>(info().name, context, Kind);
    }
};

class Ramping : public GroundBrush {
public:
    using GroundBrush::GroundBrush;

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        return std::make_unique<RampDrag>(info().name, context, pointer.at);
    }
};

} // namespace

Tools sculptTools()
{
    using namespace knobs;
    Tools tools;
    tools.push_back(std::make_unique<Dabbing<Sculpt::Raise>>("raise", Text::tr("Raise ground"),
                                                             Text::tr("Drag or hold to raise the ground."),
                                                             "U", QList{strength(), falloff()}));
    tools.push_back(std::make_unique<Dabbing<Sculpt::Lower>>("lower", Text::tr("Lower ground"),
                                                             Text::tr("Drag or hold to lower the ground."),
                                                             "D", QList{strength(), falloff()}));
    tools.push_back(std::make_unique<Dabbing<Sculpt::Smooth>>(
        "smooth", Text::tr("Smooth ground"), Text::tr("Drag or hold to even out the ground."), "O",
        QList{firmness(), falloff()}));
    tools.push_back(std::make_unique<Dabbing<Sculpt::Level>>(
        "level", Text::tr("Set height"),
        Text::tr("Drag to bring the ground to one height. Ctrl+click takes it from the map."), "",
        QList{level(), firmness(), shoulder()}));
    tools.push_back(std::make_unique<Ramping>(
        "ramp", Text::tr("Ramp"), Text::tr("Drag from one place to another for an even slope between them."),
        "", QList{firmness(), shoulder()}));
    tools.push_back(std::make_unique<Dabbing<Sculpt::Roughen>>(
        "roughen", Text::tr("Roughen ground"), Text::tr("Drag to give the ground small folds and hummocks."),
        "", QList{roughness(), falloff(), seed()}));
    return tools;
}

} // namespace defilade
