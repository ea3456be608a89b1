#include "widgets/view/OverlayLayer.h"

#include "widgets/view/Sketch.h"

#include <QCoreApplication>

#include <numeric>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(OverlayLayer)
};

/// What can't be seen lies in shadow, in every overlay.
constexpr QColor shadow(0x23, 0x28, 0x3c, 116);

/// From deep violet to pale yellow, lighter all the way, so that it reads without colour too.
QColor heat(double share)
{
    constexpr std::array<QRgb, 5> ramp{0x46288c, 0xa02d8c, 0xe15555, 0xfaa02d, 0xfff06e};
    return faded(alongRamp(ramp, share), 140);
}

} // namespace

QString nameOf(OverlayKind kind)
{
    return std::array{
        Text::tr("No overlay"),       Text::tr("What it sees"),          Text::tr("From where it is seen"),
        Text::tr("Seen by how many"), Text::tr("Lowest visible height"), Text::tr("Exposure map")}[int(kind)];
}

OverlayLayer::OverlayLayer(const Session& session) : m_overlay(session.overlay().shown())
{
    connect(&session.overlay(), &LiveOverlay::changed, this, &MapLayer::tintChanged);
}

QColor OverlayLayer::colourOf(int code) const
{
    if (code == outOfScope)
        return Qt::transparent;
    if (code == 0)
        return shadow;
    if (m_overlay->question.bySpotting)
        return heat(0.1 + 0.9 * mappedSpotting(std::uint8_t(code)));
    switch (m_overlay->question.kind) {
    case OverlayKind::SeenBy:
        return heat(0.3 + 0.7 * (code - 1) / std::max(1.0, double(m_overlay->question.observers.size()) - 1));
    case OverlayKind::LowestVisible: // the first few metres matter most
        return heat(1 - std::sqrt(std::max(0.0, mappedHeight(std::uint8_t(code)).value_or(0_dm) /
                                                    highestMappedHeight)));
    case OverlayKind::Exposure:
        return heat(double(code) / Overlay::fullExposure);
    default:
        return code == int(Exposure::HullDown)
                   ? faded(defilade::colourOf(Exposure::HullDown).lighter(118), 185)
                   : QColor(255, 160, 45, 68);
    }
}

void OverlayLayer::tint(QPainter& painter, CellRect area, const MapScale& scale) const
{
    std::array<QRgb, 256> tints{};
    for (int code = 0; code < 256; ++code)
        tints[code] = m_overlay->tally[code] > 0 ? qPremultiply(colourOf(code).rgba()) : 0;
    tintCells(painter, area, scale, [&](Cell cell) { return tints[m_overlay->codes.at(cell)]; });
}

QList<LegendRow> OverlayLayer::legend() const
{
    if (!m_overlay)
        return {};
    QList<LegendRow> keys{{nameOf(m_overlay->question.kind)}};
    const auto& tally = m_overlay->tally;
    const auto judged = double(std::accumulate(tally.begin(), tally.end() - 1, std::size_t{0}));
    const auto add = [&](const QString& name, int code) { keys << LegendRow::ofTint(name, colourOf(code)); };
    const auto addWithShare = [&](const QString& name, int code) {
        add(Text::tr("%1: %L2%").arg(name).arg(100 * double(tally[code]) / judged, 0, 'f', 1), code);
    };
    const OverlayQuestion& question = m_overlay->question;
    if (question.bySpotting) {
        for (const int code : {201, 141, 71, 21})
            add(Text::tr("Spotting × %L1").arg(mappedSpotting(std::uint8_t(code)), 0, 'f', 2), code);
        addWithShare(nameOf(Exposure::Hidden), 0);
        return keys;
    }
    switch (question.kind) {
    case OverlayKind::SeenBy:
        for (int count = std::min(int(question.observers.size()), outOfScope - 1), step = count / 6 + 1;
             count > 0; count -= step)
            addWithShare(Text::tr("By %1").arg(count), count);
        addWithShare(Text::tr("Dead ground"), 0);
        break;
    case OverlayKind::LowestVisible:
        for (const Decimetres height : {0_dm, 20_dm, 50_dm, 120_dm, highestMappedHeight})
            add(distanceText(toMetres(height)), (highestMappedHeight - height).value + 1);
        add(Text::tr("Higher"), 0);
        break;
    case OverlayKind::Exposure:
        for (int quarter = 4; quarter > 0; --quarter)
            add(Text::tr("Seen by %L1%")
                    .arg(25.0 * quarter * m_overlay->mostWatchers / std::max(1, m_overlay->watchers), 0, 'f',
                         0),
                Overlay::fullExposure * quarter / 4);
        add(Text::tr("By none"), 0);
        break;
    default:
        addWithShare(question.target.hasHull() ? nameOf(Exposure::Exposed) : Text::tr("Seen"),
                     int(Exposure::Exposed));
        if (question.target.hasHull())
            addWithShare(nameOf(Exposure::HullDown), int(Exposure::HullDown));
        addWithShare(nameOf(Exposure::Hidden), int(Exposure::Hidden));
    }
    return keys;
}

} // namespace defilade
