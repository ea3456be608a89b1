#include "widgets/scene/HexOverlayLayer.h"

#include "widgets/cartography/HexStyle.h"
#include "widgets/scene/HexInk.h"

#include <QLocale>
#include <QPainter>

namespace defilade {

HexOverlayLayer::HexOverlayLayer(const LiveBoard& board, const HexOverlay& overlay)
    : m_board(board), m_overlay(overlay)
{
    connect(&overlay, &HexOverlay::changed, this, &HexOverlayLayer::refresh);
}

void HexOverlayLayer::refresh()
{
    const std::vector<QRgb> before = std::exchange(m_colours, {});
    m_legend.clear();
    const auto& view = m_overlay.view();
    const auto& tally = m_overlay.tally();
    if (view && m_overlay.compares())
        shadeAgreements(*view);
    else if (view)
        shadeViewshed(*view);
    else if (tally)
        shadeShares(*tally);
    if (tally)
        m_legend << LegendRow{shareText(*tally)};
    if (m_colours != before)
        Q_EMIT tintChanged();
    Q_EMIT sketchChanged();
}

void HexOverlayLayer::shade(const QList<std::pair<QString, QColor>>& kinds,
                            const std::function<int(int)>& kindAt)
{
    const HexMap& map = m_board.survey()->map();
    m_colours.resize(map.bounds().count());
    std::vector<int> counts(kinds.size());
    for (const Hex hex : map.hexes()) {
        const int index = map.bounds().indexOf(hex);
        const int kind = kindAt(index);
        m_colours[index] = kinds[kind].second.rgba();
        ++counts[kind];
    }
    for (int kind = 0; kind < kinds.size(); ++kind)
        if (counts[kind] > 0)
            m_legend << LegendRow::ofTint(tr("%1: %L2").arg(kinds[kind].first).arg(counts[kind]),
                                          kinds[kind].second);
}

void HexOverlayLayer::shadeViewshed(const HexOverlay::View& view)
{
    m_legend << LegendRow{tr("Hexes from %1").arg(m_board.survey()->map().nameOf(view.viewer.hex))};
    shade({{tr("Clear"), faded(hexink::clear, 40)},
           {tr("Hindered"), faded(hexink::hindered, 70)},
           {tr("Blind"), faded(hexink::blind, 130)},
           {tr("Blocked"), faded(hexink::blocked, 125)}},
          [&](int index) {
              const HexRuling ruling = view.rulings[index];
              return ruling.isClear() ? int(ruling.hindrance > 0) : ruling.reason == HexReason::Blind ? 2 : 3;
          });
    // The greater the hindrance, the deeper its colour.
    for (std::size_t index = 0; index < m_colours.size(); ++index)
        if (const HexRuling ruling = view.rulings[index]; ruling.isClear() && ruling.hindrance > 0)
            m_colours[index] = faded(hexink::hindered, 50 + 18 * ruling.hindrance).rgba();
}

void HexOverlayLayer::shadeAgreements(const HexOverlay::View& view)
{
    m_legend << LegendRow{tr("Hexes from %1").arg(m_board.survey()->map().nameOf(view.viewer.hex))};
    shade({{tr("Blocked by both"), faded(hexink::blocked, 60)},
           {tr("Clear only by %1").arg(hexRuleSet(m_board.board()->rules).name), faded(hexink::clear, 150)},
           {tr("Clear only by %1").arg(rivalNameOf(m_overlay)), faded(hexink::hindered, 150)},
           {tr("Clear by both"), QColor(255, 255, 255, 40)}},
          [&](int index) { return int(view.agreements[index]); });
}

void HexOverlayLayer::shadeShares(const HexTally& tally)
{
    constexpr int bands = 4;
    const double most = tally.shares.empty() ? 0 : std::ranges::max(tally.shares);
    const int least = std::max(1, int(std::ceil(100 * most / bands)));
    const int step = least > 2 ? (least + 4) / 5 * 5 : least;
    QList<std::pair<QString, QColor>> kinds{{tr("None"), QColor(255, 255, 255, 0)}};
    for (int band = 1; band <= bands; ++band)
        kinds << std::pair(tr("Up to %1%").arg(band * step), faded(hexink::blind, 48 * band - 14));
    m_legend << LegendRow{tr("Hexes, by their lines that disagree")};
    shade(kinds,
          [&](int index) { return std::min(bands, int(std::ceil(100.0 * tally.shares[index] / step))); });
}

void HexOverlayLayer::tint(QPainter& painter, CellRect area, const MapScale& scale) const
{
    const HexFrame& frame = m_board.survey()->frame();
    const HexRect bounds = m_board.survey()->map().bounds();
    const double across = m_board.board()->layout.width / cellSize * scale.pixelsPerCell;
    if (across < 12) { // too many to draw one by one, and too small for it to show
        tintCells(painter, area, scale, [&](Cell cell) {
            const Hex hex = frame.hexAt(centreOf(cell));
            return bounds.contains(hex) ? qPremultiply(m_colours[bounds.indexOf(hex)]) : 0;
        });
        return;
    }
    const HexRect hexes = frame.hexesOver(area).intersected(bounds);
    painter.setPen(Qt::NoPen);
    painter.setRenderHint(QPainter::Antialiasing, false); // so that neighbours leave no seam
    hexes.forEach([&](Hex hex) {
        painter.setBrush(QColor::fromRgba(m_colours[bounds.indexOf(hex)]));
        painter.drawConvexPolygon(hexPolygon(frame, hex, scale));
    });
    if (m_overlay.kind() != HexOverlay::Kind::Rulings)
        return;
    hexes.forEach([&](Hex hex) {
        const HexRuling ruling = m_overlay.view()->rulings[bounds.indexOf(hex)];
        if (ruling.isClear() && ruling.hindrance > 0)
            writeHindrance(painter, frame, hex, scale, ruling.hindrance);
    });
}

void writeHindrance(QPainter& painter, const HexFrame& frame, Hex hex, const MapScale& scale, int count)
{
    const QRectF box = hexPolygon(frame, hex, scale).boundingRect();
    const double points = std::min(box.width(), box.height()) / scale.pixelsPerPoint;
    if (points < 16)
        return;
    QFont font;
    font.setBold(true);
    font.setPixelSize(int(std::clamp(points * 0.34, 9.0, 24.0) * scale.pixelsPerPoint));
    painter.setFont(font);
    painter.setPen(hexink::hindered.darker(220));
    painter.drawText(box, Qt::AlignCenter, QStringLiteral("+%1").arg(count));
}

QString rivalNameOf(const HexOverlay& overlay)
{
    return overlay.rival() ? overlay.rival()->name : HexOverlayLayer::tr("true sight");
}

QString shareText(const HexTally& tally)
{
    return (tally.isWhole() ? HexOverlayLayer::tr("Whole board: %1% of lines disagree")
                            : HexOverlayLayer::tr("Whole board: about %1% of lines disagree"))
        .arg(QLocale().toString(100 * tally.disagreement(), 'f', 1));
}

} // namespace defilade
