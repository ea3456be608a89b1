#include "widgets/print/ReliefPicture.h"

#include "core/io/Files.h"
#include "core/terrain/Error.h"
#include "widgets/cartography/PlaceNames.h"
#include "widgets/print/Canvas.h"
#include "widgets/scene/Mesh.h"
#include "widgets/scene/QuadTree.h"
#include "widgets/view/Legend.h"

#include <QCoreApplication>
#include <QPainter>

#include <tbb/parallel_for.h>

namespace defilade {
namespace {

constexpr int longestInPoints = 1400;
constexpr int samplesAcross = 2; ///< a pixel
constexpr double triangleBudget = 2e6;
constexpr int drapeBorder = 2;

QSize viewportFor(QSize picture)
{
    return picture.scaled(picture.boundedTo({longestInPoints, longestInPoints}), Qt::KeepAspectRatio);
}

/// Red, green, blue and alpha, blended from the four pixels round that place.
glm::vec4 sampleOf(const QImage& image, glm::vec2 place)
{
    place = glm::clamp(place - 0.5F, glm::vec2(0), glm::vec2(image.width(), image.height()) - 1.001F);
    const glm::ivec2 first(place);
    const glm::vec2 share = place - glm::vec2(first);
    const auto along = [&](int y) {
        const QRgb* pair = reinterpret_cast<const QRgb*>(image.constScanLine(y)) + first.x;
        const auto channels = [](QRgb pixel) {
            return glm::vec4(qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel));
        };
        return glm::mix(channels(pair[0]), channels(pair[1]), share.x);
    };
    return glm::mix(along(first.y), along(first.y + 1), share.y);
}

class Scene {
public:
    Scene(const Subject& subject, const ReliefShot& shot, QSize size, Progress& progress)
        : m_subject(subject),
          m_shot(shot),
          m_camera(shot.camera),
          m_size(size),
          m_progress(progress),
          m_pixelsPerPoint(double(size.width()) / m_camera.viewport().width())
    {
        const Terrain& terrain = subject.map.terrain();
        QuadTree tree(terrain);
        const ReliefPlan plan = tree.plan(m_camera, triangleBudget);
        const Metres base = tree.base();
        const double drapeRatio = std::max(1.0, m_pixelsPerPoint * 1.5);
        for (const QuadPlan& quad : plan.quads)
            m_styles.try_emplace(quad.quad.side, MapScale{QuadTree::drapePoints * drapeRatio / quad.quad.side,
                                                          drapeRatio, false});
        m_patches.resize(plan.quads.size());
        tbb::parallel_for(std::size_t{0}, m_patches.size(), [&](std::size_t index) {
            const QuadPlan& quad = plan.quads[index];
            Patch& patch =
                m_patches[index] = {quad.quad, groundMesh(terrain, quad), solidsMesh(terrain, quad, base)};
            patch.pixels = pixelsOf(patch);
            progress.stopIfCancelled();
        });
    }

    /// Strips are asked for from the top down, and a drape is kept only while they cross it.
    QImage strip(QRect pixels, double share)
    {
        tbb::parallel_for(std::size_t{0}, m_patches.size(), [&](std::size_t index) {
            Patch& patch = m_patches[index];
            if (!patch.pixels.intersects(pixels))
                patch.drape = {};
            else if (patch.drape.isNull())
                makeDrape(patch);
            m_progress.stopIfCancelled();
        });
        return pictureOf(
            pixels,
            [&](QPainter& painter, QRect piece, double part) {
                paint(painter, piece);
                m_progress.advance(part);
            },
            share);
    }

private:
    struct Patch {
        Quad quad;
        Mesh ground;
        Mesh solids;
        QRect pixels;
        QImage drape;
        QPoint drapeCorner;
    };

    Canvas::Corner cornerOf(const Patch& patch, const Mesh::Vertex& vertex) const
    {
        const MapPoint at = centreOf(patch.quad.origin) + MapPoint{vertex.position.x, vertex.position.y};
        const double away = distance(at, m_camera.eye().at).value;
        return {m_camera.toClip() *
                    glm::dvec4(at.x, at.y, vertex.position.z - m_camera.drop() * away * away, 1),
                {at.x, at.y},
                glm::vec3(vertex.colour)};
    }

    QRect pixelsOf(const Patch& patch) const
    {
        const glm::dvec2 whole(m_size.width(), m_size.height());
        glm::dvec2 first = whole;
        glm::dvec2 last(0);
        for (const Mesh* mesh : {&patch.ground, &patch.solids})
            for (const Mesh::Vertex& vertex : mesh->vertices) {
                const glm::dvec4 clip = cornerOf(patch, vertex).clip;
                if (clip.z + clip.w <= 0)
                    return {{}, m_size};
                const glm::dvec2 place = glm::clamp(Canvas::placeOf(clip, m_size), glm::dvec2(0), whole);
                first = glm::min(first, place);
                last = glm::max(last, place);
            }
        return {QPoint(int(first.x), int(first.y)), QPoint(int(last.x), int(last.y))};
    }

    void makeDrape(Patch& patch) const
    {
        const MapStyle& style = m_styles.at(patch.quad.side);
        const QRect pixels =
            style.scale()
                .toPixels(CellRect::spanning(patch.quad.origin, patch.quad.last(m_subject.map.size())))
                .toAlignedRect() +
            QMargins(1, 1, 1, 1) * drapeBorder;
        patch.drapeCorner = pixels.topLeft();
        patch.drape = style.draw(m_subject.map, pixels);
        QPainter painter(&patch.drape);
        painter.translate(-pixels.topLeft());
        m_subject.drawHexes(painter, pixels, style.scale(), m_shot.extras);
        if (m_shot.extras.testFlag(Extra::Names))
            drawPlaceNames(painter, pixels, m_subject.map, style.scale());
    }

    /// With the overlay and the haze, as the view's shader has them.
    QRgb finished(glm::vec3 colour, glm::vec2 at, float away) const
    {
        if (const QImage& tint = m_subject.tint; !tint.isNull()) {
            const glm::vec4 over =
                sampleOf(tint, at * float(tint.width() / m_subject.map.size().width().value));
            colour = colour * (1 - over.a / 255) + glm::vec3(over);
        }
        colour = glm::mix(colour, m_sky, 0.6F * away / (m_hazeDistance + away)) + 0.5F;
        return qRgb(int(colour.r), int(colour.g), int(colour.b));
    }

    void paint(QPainter& painter, QRect pixels) const
    {
        Canvas canvas(m_size * samplesAcross,
                      {pixels.topLeft() * samplesAcross, pixels.size() * samplesAcross},
                      qRgb(qRound(m_sky.r), qRound(m_sky.g), qRound(m_sky.b)));
        const glm::vec2 eye(m_camera.eye().at.x, m_camera.eye().at.y);
        const float ownCell = m_camera.isAtEyeLevel() ? float(cellSize.value) * 0.85F : 0;
        std::vector<Canvas::Corner> corners;
        for (const Patch& patch : m_patches) {
            if (!patch.pixels.intersects(pixels))
                continue;
            const auto fill = [&](const Mesh& mesh, const auto& shade) {
                corners.clear();
                for (const Mesh::Vertex& vertex : mesh.vertices)
                    corners.push_back(cornerOf(patch, vertex));
                for (std::size_t index = 0; index < mesh.indices.size(); index += 3)
                    canvas.fill(corners[mesh.indices[index]], corners[mesh.indices[index + 1]],
                                corners[mesh.indices[index + 2]], shade);
            };
            fill(patch.solids, [&](glm::vec2 at, glm::vec3 colour) {
                const float away = glm::distance(at, eye);
                return away < ownCell ? 0 : finished(colour, at, away);
            });
            const auto perMetre = float(m_styles.at(patch.quad.side).scale().pixelsPerCell / cellSize.value);
            const glm::vec2 corner(patch.drapeCorner.x(), patch.drapeCorner.y());
            fill(patch.ground, [&](glm::vec2 at, glm::vec3) {
                return finished(glm::vec3(sampleOf(patch.drape, at * perMetre - corner)), at,
                                glm::distance(at, eye));
            });
        }
        painter.drawImage(pixels.topLeft(), canvas.image().scaled(pixels.size(), Qt::IgnoreAspectRatio,
                                                                  Qt::SmoothTransformation));
        drawCredits(painter, m_subject, m_size, m_pixelsPerPoint);
        painter.scale(m_pixelsPerPoint, m_pixelsPerPoint);
        if (m_shot.extras.testFlag(Extra::Markers))
            paintMarkers(painter, m_subject.markers, m_camera, {{}, QSizeF(m_camera.viewport())});
        paintKey(painter);
    }

    void paintKey(QPainter& painter) const
    {
        QList<LegendRow> rows = m_subject.overlayKey;
        if (m_shot.extras.testFlag(Extra::Markers) && rows.isEmpty())
            rows << m_subject.markerKey;
        if (m_camera.exaggeration() != 1)
            rows << LegendRow{
                QCoreApplication::translate("ReliefPicture", "Heights × %L1").arg(m_camera.exaggeration())};
        painter.setFont(markerFont());
        painter.setRenderHint(QPainter::Antialiasing);
        paintLegend(painter, rows,
                    QRectF({}, QSizeF(m_camera.viewport()))
                        .adjusted(0, 0, 0, m_subject.credits().isEmpty() ? 0 : -12));
    }

    const Subject& m_subject;
    const ReliefShot& m_shot;
    const ReliefCamera& m_camera;
    QSize m_size;
    Progress& m_progress;
    double m_pixelsPerPoint;

    glm::vec3 m_sky = glm::vec3(skyColour.x(), skyColour.y(), skyColour.z()) * 255.0F;
    float m_hazeDistance = float(m_camera.hazeDistance().value);
    std::map<int, MapStyle> m_styles; ///< by a quad's side
    std::vector<Patch> m_patches;
};

} // namespace

ReliefShot::ReliefShot(ReliefCamera view, QSize pixels, Extras wanted)
    : camera(std::move(view)), size(pixels), extras(wanted)
{
    camera.setViewport(viewportFor(pixels));
}

double ReliefShot::pointsPerCell(const Document& map) const
{
    const MapPoint middle = cornerOf({map.size().columns, map.size().rows}) * 0.5;
    return std::clamp(cellSize / camera.pixelAt(spotOn(map.terrain(), middle)), 0.1, 20.0);
}

ReliefCamera cameraOver(const Terrain& terrain, QSize picture, Degrees heading, Degrees tilt,
                        double exaggeration)
{
    ReliefCamera camera(terrain);
    camera.setViewport(viewportFor(picture));
    camera.setExaggeration(exaggeration);
    camera.orbitFrom(heading, tilt);
    camera.frame(terrain.size().bounds());
    // The view frames only the ground's corners; a picture wants the whole block, its hills too.
    const Metres base = QuadTree(terrain).base();
    const QRectF frame({}, QSizeF(camera.viewport()));
    constexpr int steps = 24;
    for (int round = 0; round < 12; ++round) {
        QPolygonF seen;
        CellRect{0, 0, steps + 1, steps + 1}.forEach([&](Cell step) {
            const MapPoint at{terrain.size().width().value * step.col / steps,
                              terrain.size().height().value * step.row / steps};
            for (const Metres altitude : {base, terrain.groundAt(at)})
                seen << camera.toScreen({at, altitude}).value_or(frame.center());
        });
        const QRectF box = seen.boundingRect();
        camera.pan((box.center() + frame.center()) / 2, frame.center());
        camera.zoom(frame.center(),
                    std::sqrt(0.94 * std::min(frame.width() / box.width(), frame.height() / box.height())));
    }
    return camera;
}

QImage reliefPicture(const Subject& subject, const ReliefShot& shot, QSize size, Progress& progress)
{
    return Scene(subject, shot, size, progress).strip({{}, size}, 1);
}

void writeRelief(const Subject& subject, const ReliefShot& shot, const QString& path, Progress& progress)
{
    concerning(path, [&] {
        writeFile(path, [&](QIODevice& file) {
            Scene scene(subject, shot, shot.size, progress);
            writeStrips(file, shot.size, {0, subject.title, subject.credits()},
                        [&](QRect strip, double share) { return scene.strip(strip, share); });
        });
    });
}

} // namespace defilade
