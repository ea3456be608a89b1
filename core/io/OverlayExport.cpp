#include "core/io/OverlayExport.h"

#include "core/io/Files.h"
#include "core/io/GeoTiff.h"
#include "core/terrain/Error.h"

namespace defilade {
namespace {

template <typename T, typename Convert>
QByteArray encodeRaster(const Document& map, const TiffBand& band, const Raster<T>& raster,
                        const Convert& convert)
{
    return encodeGeoTiff(map.size(), map.details().georeference, band, [&](TiffBlock<void> raw) {
        const auto block = raw.as<decltype(convert(T{}))>();
        block.forEachRun([&](Cell first, int length) {
            std::transform(raster.from(first), raster.from(first) + length, block.from(first), convert);
        });
    });
}

QByteArray encode(const Document& map, const Overlay& overlay)
{
    const OverlayQuestion& question = overlay.question;
    if (overlay.counts)
        return encodeRaster(map, {TiffBand::Sample::Int32}, *overlay.counts,
                            [](std::int32_t count) { return count; });
    if (question.kind == OverlayKind::LowestVisible)
        return encodeRaster(map, {.sample = TiffBand::Sample::Float32, .noData = -1, .inMetres = true},
                            overlay.codes, [](std::uint8_t code) {
                                return float(toMetres(mappedHeight(code).value_or(Decimetres{-10})).value);
                            });
    if (question.bySpotting)
        return encodeRaster(
            map, {.sample = TiffBand::Sample::Float32, .noData = -1}, overlay.codes,
            [](std::uint8_t code) { return code == outOfScope ? -1.0F : float(mappedSpotting(code)); });
    const bool isYesOrNo =
        question.kind != OverlayKind::SeenBy && !question.target.hasHull() && !question.keepsThreeStates;
    const TiffBand band{.noData =
                            overlay.tally[outOfScope] > 0 ? std::optional<double>(outOfScope) : std::nullopt};
    return encodeRaster(map, band, overlay.codes, [isYesOrNo](std::uint8_t code) {
        return isYesOrNo && code == std::uint8_t(Exposure::Exposed) ? std::uint8_t{1} : code;
    });
}

} // namespace

void exportOverlay(const Document& map, const Overlay& overlay, const QString& path)
{
    concerning(path, [&] { writeFile(path, encode(map, overlay)); });
}

} // namespace defilade
