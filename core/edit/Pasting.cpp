#include "core/edit/Pasting.h"

#include "core/document/Labels.h"
#include "core/document/Reframing.h"
#include "core/document/Stencil.h"
#include "core/edit/ShapeParts.h"
#include "core/terrain/Error.h"
#include "core/terrain/Footprint.h"
#include "core/terrain/Limits.h"

#include <QCoreApplication>

namespace defilade {
namespace {

/// The code here of each of another catalogue's types, by name.
template <typename Type>
int rowFor(const Type& wanted, QList<Type>& types)
{
    if (const int row = rowNamed(types, wanted.name); row >= 0)
        return row;
    if (types.size() == limits::typeCount)
        throw Error(
            QCoreApplication::translate("Pasting", "the map has %1 types already, and no room for “%2”")
                .arg(QString::number(limits::typeCount), wanted.name));
    types << wanted;
    return int(types.size()) - 1;
}

class Paster {
public:
    Paster(Edit& edit, const Document& piece, Cell corner)
        : m_edit(edit),
          m_piece(piece),
          m_reframe{piece.size(), edit.document().size(), false, 0, corner},
          m_catalogue(edit.document().catalogue())
    {
        m_covers.fill(CoverCode::None);
        for (const CellRect run : stencilOf(piece))
            if (const CellRect rest = m_reframe(run).intersected(m_reframe.to.bounds()); !rest.isEmpty())
                m_runs.push_back(rest);
    }

    void addRelief(int sign)
    {
        // A whole map has elevations rather than relief, and rises from its corner.
        const Raster<Decimetres>& relief = m_piece.layers().ground;
        const Decimetres datum = m_piece.part<Stencil>() ? 0_dm : relief.at({});
        for (const CellRect run : m_runs)
            run.forEach([&](Cell cell) {
                m_edit.setGround(cell, m_edit.document().layers().ground.at(cell) +
                                           (relief.at(cell - m_reframe.offset) - datum) * sign);
            });
    }

    /// It goes under `lines`.
    void paint(const Raster<CoverCode>& layer, CoverCode unless, const Region& lines)
    {
        for (const CellRect run : m_runs)
            run.forEach([&](Cell cell) {
                const CoverCode cover = layer.at(cell - m_reframe.offset);
                if (cover != unless && lines.contains(cell))
                    m_edit.paintUnder(cell, codeFor(cover));
                else if (cover != unless)
                    m_edit.paint(CellRect::of(cell), codeFor(cover));
            });
    }

    /// Where a road, track or wadi shows under the piece's place.
    Region linesShowing() const
    {
        const Document& map = m_edit.document();
        const CellRect area = m_reframe(m_piece.size().bounds()).intersected(map.size().bounds());
        std::vector<CellRect> cells;
        for (const PlacedShape* placed :
             area.isEmpty() ? std::vector<const PlacedShape*>() : map.shapesIn(area))
            if (placed->shape().cover != CoverCode::None)
                for (const CellRect run : placed->runsIn(area))
                    run.forEach([&](Cell cell) {
                        if (map.layers().brushwork.at(cell) == CoverCode::None)
                            cells.push_back(CellRect::of(cell));
                    });
        Region lines(map.size());
        lines.add(cells);
        return lines;
    }

    void demolish(const std::vector<CellRect>& runs, const std::function<bool(Cell)>& isWanted)
    {
        const Terrain& terrain = m_edit.document().terrain();
        for (const StructureId id : structuresIn(terrain, runs)) {
            Structure rest = *terrain.structure(id);
            if (terrain.catalogue()[rest.kind].form != StructureForm::Wall)
                m_edit.remove(id);
            else if (shapeOfWall(m_edit.document(), id) == ShapeId::None &&
                     std::erase_if(rest.cells, isWanted) > 0)
                m_edit.replace(id, std::move(rest));
        }
    }

    std::vector<StructureId> build(bool clearsAll)
    {
        if (clearsAll) {
            Region covered(m_reframe.to);
            covered.add(m_runs);
            demolish(m_runs, [&](Cell cell) { return covered.contains(cell); });
        }
        std::vector<StructureId> built;
        for (const auto& [id, source] : m_piece.terrain().structures().toStdMap()) {
            Structure structure = reframed(*source, m_reframe);
            structure.kind =
                StructureCode(rowFor(m_piece.catalogue()[source->kind], m_catalogue.structures) + 1);
            adoptTypes();
            demolish(runsOf(structure.cells),
                     [&](Cell cell) { return std::ranges::binary_search(structure.cells, cell); });
            if (const StructureId added = m_edit.add(std::move(structure)); added != StructureId::None)
                built.push_back(m_built[id] = added);
        }
        return built;
    }

    void layLines()
    {
        for (const SharedShape& placed : m_piece.shapes()) {
            Shape shape = reframed(placed->shape(), m_reframe);
            if (!m_reframe(placed->bounds()).intersects(m_reframe.to.bounds()) ||
                (shape.wall != StructureId::None && !m_built.contains(shape.wall)))
                continue;
            shape.wall = m_built[shape.wall];
            shape.cover = shape.cover == CoverCode::None ? shape.cover : codeFor(shape.cover);
            m_edit.put(m_edit.document().unusedShapeId(), shape);
        }
    }

    void addLabels()
    {
        const Labels labels = m_piece.part<Labels>() ? m_piece.part<Labels>()->reframed(m_reframe) : Labels{};
        if (!labels.all.empty())
            m_edit.alterPart<Labels>([&](Labels& present) {
                for (const auto& [id, label] : labels.all)
                    present.add(label);
            });
    }

private:
    CoverCode codeFor(CoverCode foreign)
    {
        CoverCode& code = m_covers[int(foreign)];
        if (code == CoverCode::None) {
            code = CoverCode(rowFor(m_piece.catalogue()[foreign], m_catalogue.covers));
            adoptTypes();
        }
        return code;
    }

    void adoptTypes()
    {
        const Catalogue& present = m_edit.document().catalogue();
        if (m_catalogue.covers.size() > present.covers.size() ||
            m_catalogue.structures.size() > present.structures.size())
            m_edit.setCatalogue(m_catalogue);
    }

    Edit& m_edit;
    const Document& m_piece;
    Reframe m_reframe;
    Catalogue m_catalogue;
    std::vector<CellRect> m_runs;
    std::array<CoverCode, 256> m_covers{};
    std::map<StructureId, StructureId> m_built;
};

} // namespace

void takeRelief(Edit& edit, const Piece& piece)
{
    Paster(edit, piece.map, piece.origin).addRelief(-1);
}

std::vector<StructureId> paste(Edit& edit, const Document& piece, Cell corner, Carrying carrying)
{
    Paster paster(edit, piece, corner);
    if (carrying.ground)
        paster.addRelief(1);

    paster.paint(piece.layers().cover, carrying.openGround ? CoverCode::None : CoverCode::Open,
                 paster.linesShowing());
    std::vector<StructureId> built = paster.build(carrying.openGround);
    paster.layLines();
    paster.paint(piece.layers().brushwork, CoverCode::None, Region(edit.document().size()));
    paster.addLabels();
    return built;
}

} // namespace defilade
