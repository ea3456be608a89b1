#pragma once

#include "core/edit/Tool.h"

namespace defilade {

/// The chosen cover, and which cells will take it, as of the start of a gesture.
class Paintbox {
public:
    /// With a density under 1, the seed picks that share of the cells, so that a second pass adds nothing.
    explicit Paintbox(ToolContext context, double density = 1);

    /// The same, but it goes under the roads, tracks and wadis that have been drawn, as a field or a wood
    /// should.
    static Paintbox underLines(ToolContext context, double density);

    QString title() const { return m_title; }
    bool allows(Cell cell) const;
    void paint(Edit& edit, CellRect area) const;

private:
    bool isOnLine(const Document& map, Cell cell) const;
    QString m_title;
    CoverCode m_cover;
    int m_onlyOver;
    Raster<CoverCode> m_before;
    double m_density;
    int m_seed;
    bool m_goesUnderLines = false;
};

} // namespace defilade
