#include "widgets/cartography/Landform.h"

#include "widgets/cartography/Field.h"

#include <QImage>

namespace defilade {
namespace {

float saturated(float value)
{
    return std::min(1.0F, std::max(0.0F, value));
}

/// The ink of the nearest whole-numbered contour of `level`, which changes by 1 in `spacing` pixels.
float contourInk(float level, float spacing, float width, float pixelsPerPoint)
{
    const float nearest = float(int(level + 8192.5F) - 8192);
    const float crowding = saturated(spacing / pixelsPerPoint * 0.4F - 0.8F); // they fade before they merge
    return saturated(width / 2 + 0.5F - std::abs(level - nearest) * spacing) * crowding;
}

std::vector<float> groundOf(const Lattice& lattice, const Document& map)
{
    return lattice.sample([&](Cell cell) { return float(map.terrain().groundAt(cell).value) * 0.1F; });
}

/// The smoothed ground, with its berms, scrapes and banks put back and heightened. They matter to sight, but
/// are too small for contours. On a hillside, what smoothing took is only the survey's roughness.
std::vector<float> withEarthworks(std::vector<float> smooth, const std::vector<float>& ground, int columns)
{
    constexpr float roughness = 0.3F; // metres
    for (std::size_t index = columns; index < ground.size() - columns; ++index) {
        const float lost = ground[index] - smooth[index];
        const float fall = std::abs(ground[index + 1] - ground[index - 1]) +
                           std::abs(ground[index + columns] - ground[index - columns]);
        smooth[index] += 4 * (std::clamp(lost, -1.2F, 1.2F) - std::clamp(lost, -roughness, roughness)) *
                         saturated(2 - fall / 3);
    }
    return smooth;
}

/// A surface, and how it rises for each pixel east and south, a row of pixels at a time.
struct Slopes {
    Slopes(const Lattice& lattice, const std::vector<float>& nodes)
        : values(lattice, nodes), slopes(lattice, nodes, Field::Across::Slope)
    {
    }

    void moveTo(const Lattice::Taps& taps)
    {
        values.row(taps.first, taps.slopes, southward);
        slopes.row(taps.first, taps.weights, eastward);
    }

    float steepnessAt(std::size_t x) const
    {
        return std::sqrt(eastward[x] * eastward[x] + southward[x] * southward[x]) + 1e-7F;
    }

    Field values;
    Field slopes;
    std::vector<float> eastward;
    std::vector<float> southward;
};

/// 1 on land and 0 on water, a row of pixels at a time.
class Land {
public:
    Land(const Lattice& lattice, const Document& map) : m_row(lattice.columns().size(), 1)
    {
        std::vector<float> ofCover;
        for (const CoverType& cover : map.catalogue().covers)
            ofCover.push_back(isWater(cover) ? 0 : 1);
        if (std::ranges::contains(ofCover, 0))
            m_field.emplace(lattice, lattice.sample([&](Cell cell) {
                return ofCover[int(map.terrain().coverAt(cell))];
            }));
    }

    const std::vector<float>& row(const Lattice::Taps& taps)
    {
        if (m_field) {
            m_field->row(taps.first, taps.weights, m_row);
            for (float& share : m_row)
                share = saturated(share * 8 - 3.5F);
        }
        return m_row;
    }

private:
    std::optional<Field> m_field;
    std::vector<float> m_row;
};

} // namespace

Decimetres contourIntervalAt(const Document& map, const MapScale& scale)
{
    const double zoom = scale.pointsPerCell();
    return map.details().contourInterval * (zoom >= 1 ? 1 : zoom >= 0.45 ? 2 : zoom >= 0.2 ? 5 : 10);
}

void shadeLandform(QImage& image, QRect pixels, const Document& map, const MapScale& scale, MapThemes themes,
                   float shadowDepth)
{
    const Lattice lattice(map.size(), scale, pixels, false);
    const std::vector<float> ground = groundOf(lattice, map);
    const std::vector<float> smooth = lattice.blurred(ground);
    const std::vector<float> shaded =
        scale.pixelsPerCell >= 1 ? withEarthworks(smooth, ground, lattice.nodes().columns) : smooth;
    Slopes contoured(lattice, smooth);
    Slopes sunlit(lattice, shaded);
    Land lands(lattice, map);

    const auto interval = float(toMetres(contourIntervalAt(map, scale)).value);
    const float perMetre = interval > 0 ? 1 / interval : 0;
    const float opacity = interval > 0 && themes.contours ? 1 : 0;
    const auto point = float(scale.pixelsPerPoint);
    // Gentle ground must read too.
    const auto steepening = float(themes.shading ? 2.3 * scale.pixelsPerCell / cellSize.value : 0);
    const QColor contour = colourOf(ink::contour);
    const std::array line{float(contour.red()), float(contour.green()), float(contour.blue())};

    std::vector<float> heights;
    for (int y = 0; y < pixels.height(); ++y) {
        const Lattice::Taps& taps = lattice.rows()[y];
        contoured.values.row(taps.first, taps.weights, heights);
        contoured.moveTo(taps);
        sunlit.moveTo(taps);
        const std::vector<float>& land = lands.row(taps);
        auto* out = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (std::size_t x = 0; x < heights.size(); ++x) {
            const float level = (heights[x] + underLevel) * perMetre;
            const float spacing = interval / contoured.steepnessAt(x);
            const float inked =
                opacity * land[x] *
                std::max(0.44F * contourInk(level, spacing, 0.8F * point, point),
                         0.64F * contourInk(level / heavyContourEvery, spacing * heavyContourEvery,
                                            1.3F * point, point));

            const float lean = sunlit.steepnessAt(x) * steepening;
            const float facing = (sunlit.eastward[x] + sunlit.southward[x]) * steepening;
            const float lit = land[x] * ((1 + facing * 0.8F) / std::sqrt(1 + lean * lean) - 1);
            const float light = std::max(0.0F, lit) * 0.75F;
            const float shadow = shadowDepth * std::max(0.0F, -lit) / (1 + 1.5F * std::max(0.0F, -lit));
            // Shadows are cool and lights are warm.
            const auto channel = [&](int shift, float contourValue, float lightValue, float depth) {
                float value = float(int(out[x] >> shift & 255));
                value += (contourValue - value) * inked;
                value += (lightValue - value) * light;
                return QRgb(int(value * (1 - shadow * depth))) << shift;
            };
            out[x] = 0xff000000U | channel(16, line[0], 255, 0.66F) | channel(8, line[1], 252, 0.62F) |
                     channel(0, line[2], 232, 0.52F);
        }
    }
}

void forEachContourRow(QRect pixels, const Document& map, const MapScale& scale,
                       const std::function<void(int, std::span<const float>, std::span<const float>)>& take)
{
    const Lattice lattice(map.size(), scale, pixels, false);
    std::vector<float> ground = lattice.blurred(groundOf(lattice, map));
    for (float& height : ground)
        height += underLevel;
    Field values(lattice, std::move(ground));
    Land lands(lattice, map);
    std::vector<float> heights;
    for (int y = 0; y < pixels.height(); ++y) {
        values.row(lattice.rows()[y].first, lattice.rows()[y].weights, heights);
        take(y, heights, lands.row(lattice.rows()[y]));
    }
}

} // namespace defilade
