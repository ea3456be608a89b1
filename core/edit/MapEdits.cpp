#include "core/edit/MapEdits.h"

#include "core/document/Contours.h"
#include "core/document/Reframing.h"
#include "core/terrain/Error.h"
#include "core/terrain/Limits.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(MapEdits)
};

int thingsOn(const Document& map)
{
    return int(map.terrain().structures().size() + map.markers().units.size() + map.markers().lines.size());
}

template <typename Type>
void merge(QList<Type>& ours, const QList<Type>& theirs)
{
    for (const Type& type : theirs) {
        if (const int row = rowNamed(ours, type.name); row >= 0)
            ours[row] = type;
        else if (ours.size() < limits::typeCount)
            ours << type;
        else
            throw Error(
                Text::tr("together they have more than the limit of %1 types").arg(limits::typeCount));
    }
}

} // namespace

void reframeMap(Session& session, const QString& title, const Reframe& reframe)
{
    const int before = thingsOn(session.document());
    session.applyAside(title, [&](Edit& edit, Progress& progress) {
        edit.replaceMap(reframed(edit.document(), reframe, progress));
    });
    if (const int lost = before - thingsOn(session.document()); lost > 0)
        Q_EMIT session.noticed(Text::tr(
            "%n structure(s) or marker(s) fell outside the map. Undo brings them back.", nullptr, lost));
}

void replaceCover(Session& session, CoverCode from, CoverCode to)
{
    const Region region = session.marked();
    const Catalogue& catalogue = session.document().catalogue();
    const QString title = Text::tr("Replace %1 with %2")
                              .arg(displayName(catalogue[from].name), displayName(catalogue[to].name));
    session.applyAside(title, [&](Edit& edit, Progress& progress) {
        const Document map = edit.document();
        const bool isEverywhere = region.isEmpty();
        for (const auto& [id, placed] : map.shapes().toStdMap())
            if (Shape shape = placed->shape(); isEverywhere && shape.cover == from) {
                shape.cover = to;
                edit.putUnderBrushwork(id, shape);
            }
        // Each cell changes in the layer that it comes from, so that a line can still be moved off it.
        Layers layers = map.layers();
        const CellRect area = isEverywhere ? map.size().bounds() : region.bounds();
        layers.cover.tiling().split(area, [&](int tile, CellRect part) {
            part.forEach([&](Cell cell) {
                const CoverCode painted = layers.brushwork.at(cell);
                if (isEverywhere ? painted == from
                                 : region.contains(cell) && map.terrain().coverAt(cell) == from)
                    layers.brushwork.set(cell, to);
                if (isEverywhere && layers.cover.at(cell) == from)
                    layers.cover.set(cell, to);
            });
            for (const auto layer : {&Layers::cover, &Layers::brushwork})
                if ((layers.*layer).tile(tile) != (map.layers().*layer).tile(tile))
                    edit.copy(layer, layers, part);
            progress.advance(double(part.width()) * part.height() / area.width() / area.height());
        });
    });
}

void replaceGround(Session& session, const QString& title, const Raster<Decimetres>& ground)
{
    session.applyAside(title, [&](Edit& edit, Progress& progress) {
        const CellRect all = ground.size().bounds();
        Document map = reframed(edit.document(), Reframe::cropping(edit.document().size(), all), progress);
        map.layersIn(all, true).ground = ground;
        map.putPart(typeid(Contours), nullptr);
        MapDetails details = map.details();
        details.contourInterval = suitableContourInterval(ground);
        map.setDetails(details);
        map.settle();
        edit.replaceMap(std::move(map));
    });
}

Catalogue merged(Catalogue ours, const Catalogue& theirs)
{
    merge(ours.covers, theirs.covers);
    merge(ours.structures, theirs.structures);
    merge(ours.units, theirs.units);
    return ours;
}

} // namespace defilade
