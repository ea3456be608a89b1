#include "core/edit/tools/OutlineTools.h"

#include "core/edit/Village.h"
#include "core/edit/tools/Knobs.h"
#include "core/edit/tools/Paintbox.h"
#include "core/edit/tools/PathDrag.h"
#include "core/edit/tools/Rehearsal.h"
#include "core/terrain/Footprint.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(OutlineTools)
};

Knob fillDensity()
{
    return {"fill-density", knobs::density().label, Knob::Kind::Share, 1, 0.01};
}

Knob houseDensity()
{
    return {"house-density", knobs::density().label, Knob::Kind::Share, 0.7, 0.05};
}

Knob mostHouses()
{
    return {"most-houses", Text::tr("At most"), Knob::Kind::Whole, 99'999, 1, 99'999};
}

Knob builtUp()
{
    return {"built-up", Text::tr("Built up between")};
}

class OutlineDrag : public PathDrag {
public:
    OutlineDrag(const QString& title, Session& session, const Pointer& start)
        : PathDrag(title, start), m_session(session), m_rehearsal(session)
    {
    }

    Guides guides() const override
    {
        Guides guides = PathDrag::guides();
        guides.lines = {path()};
        guides.lines[0].push_back(path().front());
        return guides;
    }

protected:
    virtual void fill(Edit& edit, const std::vector<CellRect>& runs, Progress& progress) = 0;
    void complete() override { m_rehearsal.finish(title()); }
    Session& session() const { return m_session; }

private:
    void show() override
    {
        const CellRect map = m_session.document().size().bounds();
        m_rehearsal.show(boundsOf(path()).intersected(map), [this, map](Edit& edit, Progress& progress) {
            fill(edit, runsInside({path()}, map), progress);
        });
    }

    Session& m_session;
    Rehearsal m_rehearsal;
};

class PolygonDrag : public OutlineDrag {
public:
    PolygonDrag(Session& session, const Pointer& start, const Paintbox& paintbox)
        : OutlineDrag(paintbox.title(), session, start), m_paintbox(paintbox)
    {
    }

private:
    void fill(Edit& edit, const std::vector<CellRect>& runs, Progress&) override
    {
        for (const CellRect run : runs)
            m_paintbox.paint(edit, run);
    }

    Paintbox m_paintbox;
};

class PolygonTool : public Tool {
public:
    PolygonTool()
        : Tool({"polygon",
                Text::tr("Polygon or lasso"),
                PathDrag::withHowTo(Text::tr("Outline an area of cover.")),
                "G",
                ToolInfo::UsesCover | ToolInfo::Snaps,
                nullptr,
                {knobs::onlyOver(), fillDensity(), knobs::seed()}})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        return std::make_unique<PolygonDrag>(context.session, pointer,
                                             Paintbox::underLines(context, context.settings[fillDensity()]));
    }
};

class VillageDrag : public OutlineDrag {
public:
    VillageDrag(Session& session, const Pointer& start, const VillagePlan& plan)
        : OutlineDrag(Text::tr("Build a village"), session, start),
          m_plan(plan),
          m_cover(session.terrain().cover())
    {
    }

    Guides guides() const override
    {
        Guides guides = OutlineDrag::guides();
        if (m_houses > 0)
            guides.captions = {{path().back(), tally()}};
        return guides;
    }

private:
    QString tally() const { return Text::tr("%n house(s)", nullptr, m_houses); }

    void fill(Edit& edit, const std::vector<CellRect>& runs, Progress& progress) override
    {
        m_houses = buildVillage(edit, m_cover, runs, m_plan, progress);
    }

    void complete() override
    {
        OutlineDrag::complete();
        Q_EMIT session().noticed(tally());
    }

    VillagePlan m_plan;
    Raster<CoverCode> m_cover;
    int m_houses = 0;
};

class VillageTool : public Tool {
public:
    VillageTool()
        : Tool({"village",
                Text::tr("Village"),
                PathDrag::withHowTo(Text::tr("Draw the streets first, then its outline.")),
                {},
                ToolInfo::UsesStructure | ToolInfo::Snaps,
                nullptr,
                {houseDensity(), mostHouses(), builtUp(), knobs::seed()}})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        const ToolSettings& settings = context.settings;
        const bool hasHouse =
            context.session.document().catalogue()[settings.structure].form == StructureForm::Building;
        const VillagePlan plan{hasHouse ? settings.structure : StructureCode::MudBrick,
                               settings[houseDensity()], int(settings[knobs::seed()]) * 4,
                               int(settings[mostHouses()]), settings[builtUp()] != 0};
        return std::make_unique<VillageDrag>(context.session, pointer, plan);
    }
};

} // namespace

Tools outlineTools()
{
    return makeTools<PolygonTool, VillageTool>();
}

} // namespace defilade
