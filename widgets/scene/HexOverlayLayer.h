#pragma once

#include "core/edit/hex/HexOverlay.h"
#include "widgets/view/MapLayer.h"

namespace defilade {

/// The hex viewshed, or where two ways of judging disagree, as a wash.
class HexOverlayLayer : public MapLayer {
    Q_OBJECT

public:
    HexOverlayLayer(const LiveBoard& board, const HexOverlay& overlay);

    Tinting tinting() const override { return m_colours.empty() ? Tinting::None : Tinting::Fine; }
    void tint(QPainter& painter, CellRect area, const MapScale& scale) const override;
    QList<LegendRow> legend() const override { return m_legend; }

private:
    void refresh();
    void shadeViewshed(const HexOverlay::View& view);
    void shadeAgreements(const HexOverlay::View& view);
    void shadeShares(const HexTally& tally);
    /// Gives each hex its kind's colour, and each kind a row of the legend with its count.
    void shade(const QList<std::pair<QString, QColor>>& kinds, const std::function<int(int index)>& kindAt);

    const LiveBoard& m_board;
    const HexOverlay& m_overlay;
    std::vector<QRgb> m_colours; ///< by `bounds.indexOf`
    QList<LegendRow> m_legend;
};

/// Such as "+2", in the middle of a hex that is large enough.
void writeHindrance(QPainter& painter, const HexFrame& frame, Hex hex, const MapScale& scale, int count);
/// "true sight", or the rule set's name.
QString rivalNameOf(const HexOverlay& overlay);
/// Such as "Whole board: 12.5% of lines disagree".
QString shareText(const HexTally& tally);

} // namespace defilade
