#include "widgets/export/GisDialog.h"

#include "core/io/Geography.h"
#include "core/io/LayerExport.h"
#include "core/io/export/GeoJson.h"
#include "core/terrain/Error.h"
#include "widgets/cartography/MapStyle.h"
#include "widgets/export/CellPreview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPainter>
#include <QPainterPath>

namespace defilade {
namespace {

constexpr int shapesChoice = 3; ///< after the rasters

QPainterPath pathOf(const MapFeature& feature, const MapScale& scale)
{
    QPainterPath path;
    const auto add = [&](const Ring& line) {
        QPolygonF pixels;
        for (const MapPoint point : line)
            pixels << scale.toPixels(point);
        path.addPolygon(pixels);
    };
    if (const auto* point = std::get_if<MapPoint>(&feature.shape))
        path.addEllipse(scale.toPixels(*point), 4 * scale.pixelsPerPoint, 4 * scale.pixelsPerPoint);
    else if (const auto* line = std::get_if<Ring>(&feature.shape))
        add(*line);
    else
        for (const Polygon& polygon : std::get<std::vector<Polygon>>(feature.shape))
            for (const Ring& ring : polygon) {
                add(ring);
                path.closeSubpath();
            }
    return path;
}

QImage drawShapes(const Document& map, const QList<VectorLayer>& layers, const MapScale& scale, QRect pixels,
                  Progress& progress)
{
    QImage image = MapStyle(scale).draw(map, pixels, {.contours = false, .ways = false, .structures = false});
    QPainter painter(&image);
    painter.fillRect(image.rect(), QColor(255, 255, 255, 150));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const VectorLayer layer : layers) {
        const QColor colour = colourOf(
            std::array<Rgb, 6>{0xa3261c, 0x22262c, 0xe8630a, 0x0072c2, 0x7a5a3a, 0x7b3fa0}[int(layer)]);
        painter.setPen(QPen(colour, (layer == VectorLayer::Structures ? 0.6 : 1.6) * scale.pixelsPerPoint));
        for (const MapFeature& feature : featuresOf(map, {layer}, progress)) {
            painter.setBrush(std::holds_alternative<Ring>(feature.shape) ? QBrush() : colour);
            painter.drawPath(pathOf(feature, scale));
        }
    }
    painter.end();
    return image;
}

} // namespace

GisDialog::GisDialog(ExportSource source, QWidget* parent)
    : ExportDialog(std::move(source), "gis", tr("Export for a GIS"), parent),
      m_layer(addChoice("layer", tr("&Layer"),
                        {tr("Elevation, as GeoTIFF"), tr("Cover, as GeoTIFF"), tr("Structures, as GeoTIFF"),
                         tr("Shapes, as GeoJSON")}))
{
    remember(m_layer);
    for (const QString& name : {tr("Structures"), tr("Units"), tr("Sight lines"), tr("Routes"),
                                tr("Roads, tracks and wadis"), tr("Place names")}) {
        auto* box = new QCheckBox(name);
        box->setObjectName(vectorLayerKeys().at(m_shapes.size()));
        box->setChecked(true);
        remember(box);
        connect(box, &QCheckBox::toggled, this, &GisDialog::refresh);
        form().addRow(QString(), box);
        m_shapes << box;
    }
    refresh();
}

ExportDialog::Plan GisDialog::plan()
{
    const bool isShapes = m_layer->currentIndex() == shapesChoice;
    for (QCheckBox* box : m_shapes)
        box->setEnabled(isShapes);
    Plan chosen = isShapes ? shapesPlan() : rasterPlan();
    chosen.summary += "\n\n" + placeText();
    return chosen;
}

QString GisDialog::placeText() const
{
    const std::optional<LatLon> centre = centreOnEarth(map());
    if (!centre)
        return tr("This map has no place on the earth, so its layers are in plain metres, and line up with "
                  "one another.");
    return tr("It lands with its centre at %1.").arg(toText(*centre));
}

ExportDialog::Plan GisDialog::rasterPlan() const
{
    const auto layer = Layer(m_layer->currentIndex());
    const auto subject = std::make_shared<const Subject>(source().subject);
    const auto colourAt = [subject, layer](Cell cell) -> QRgb {
        const Terrain& terrain = subject->map.terrain();
        if (layer == Layer::Cover)
            return terrain.catalogue()[terrain.coverAt(cell)].colour;
        if (const Structure* built = terrain.structureAt(cell); layer == Layer::Structures)
            return built ? terrain.catalogue()[built->kind].colour : 0xffffff;
        return 0x010101 *
               int(255 * ((terrain.groundAt(cell) - subject->lowest) / (subject->highest - subject->lowest)));
    };
    return {layer == Layer::Elevation
                ? tr("The height of the ground in metres, for each 10 m cell.")
                : tr("The catalogue's code for each 10 m cell, with its colours as a colour table."),
            cellScene(map().size(), colourAt), tr("GeoTIFF (*.tif)"),
            std::array{"-elevation.tif", "-cover.tif", "-structures.tif"}[int(layer)],
            [subject, layer](const QString& path, Progress& progress) {
                exportLayer(subject->map, layer, path, &progress);
            }};
}

ExportDialog::Plan GisDialog::shapesPlan() const
{
    QList<VectorLayer> layers = allVectorLayers();
    layers.removeIf([&](VectorLayer layer) { return !m_shapes[int(layer)]->isChecked(); });
    if (layers.isEmpty())
        throw Error(tr("choose at least one kind of shape"));
    const auto shapes = std::make_shared<const Document>(map());
    const auto draw = [=](double zoom, QRect pixels, Progress& progress) {
        return drawShapes(*shapes, layers, {zoom, std::max(pixels.width(), pixels.height()) / 550.0, false},
                          pixels, progress);
    };
    return {tr("Points, lines and polygons, each with its name and figures."),
            {QSizeF(map().size().columns, map().size().rows), draw, false},
            tr("GeoJSON (*.geojson)"),
            ".geojson",
            [=](const QString& path, Progress& progress) { exportGeoJson(*shapes, layers, path, progress); }};
}

} // namespace defilade
