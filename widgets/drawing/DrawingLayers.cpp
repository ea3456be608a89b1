#include "widgets/drawing/DrawingLayers.h"

#include "core/document/Contours.h"
#include "core/document/Tracing.h"
#include "core/edit/tools/PasteTools.h"
#include "core/terrain/Polyline.h"
#include "widgets/cartography/PlaceNames.h"
#include "widgets/drawing/TracingPicture.h"
#include "widgets/view/Sketch.h"

#include <QCoreApplication>
#include <QPainter>

#include <future>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(DrawingLayers)
};

class TracingLayer : public MapLayer {
public:
    explicit TracingLayer(Session& session) : MapLayer(Text::tr("Tracing image")), m_session(session)
    {
        connect(&session, &Session::changed, this, [this](const Change& change) {
            if (change.touches<Tracing>())
                follow();
        });
    }

    bool isPrinted() const override { return false; }

    void drape(QPainter& painter, QRect, const MapScale& scale) const override
    {
        if (m_sizes.isEmpty())
            return;
        const Placement& placement = m_shown.placement;
        const double wanted = placement.width() / cellSize * scale.pixelsPerCell;
        const QImage& image = *std::find_if(m_sizes.rbegin(), std::prev(m_sizes.rend()),
                                            [&](const QImage& each) { return each.width() >= wanted; });
        const QPointF corner = scale.toPixels(placement.corner);
        const QPointF across = scale.toPixels(placement.across) / image.width();
        const QPointF down = scale.toPixels(placement.down) / image.height();
        painter.setTransform({across.x(), across.y(), down.x(), down.y(), corner.x(), corner.y()}, true);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        // Like ink on tracing paper: its white hides nothing of what has been drawn.
        painter.setCompositionMode(QPainter::CompositionMode_Multiply);
        painter.setOpacity(m_shown.opacity);
        painter.drawImage(0, 0, image);
    }

private:
    CellRect reach() const
    {
        return m_shown.picture.isEmpty() ? CellRect{} : boundsOf(m_shown.placement.corners());
    }

    void follow()
    {
        const auto* tracing = m_session.document().part<Tracing>();
        const CellRect before = reach();
        const Tracing old = std::exchange(m_shown, tracing ? *tracing : Tracing{});
        if (old.picture.constData() != m_shown.picture.constData()) {
            m_sizes.clear();
            if (tracing)
                decode();
        }
        Q_EMIT drapeChanged(before.united(reach()).intersected(m_session.document().size().bounds()));
    }

    void decode()
    {
        m_decoding = std::async(std::launch::async, [this, picture = m_shown.picture] {
            QList<QImage> sizes{decodeTracing(picture).convertToFormat(QImage::Format_ARGB32_Premultiplied)};
            while (std::min(sizes.last().width(), sizes.last().height()) > 64)
                sizes << sizes.last().scaled(sizes.last().size() / 2, Qt::IgnoreAspectRatio,
                                             Qt::SmoothTransformation);
            QMetaObject::invokeMethod(
                this, [this, picture, sizes] { adopt(picture, sizes); }, Qt::QueuedConnection);
        });
    }

    void adopt(const QByteArray& picture, const QList<QImage>& sizes)
    {
        if (picture.constData() != m_shown.picture.constData())
            return;
        if (sizes.first().isNull()) {
            Q_EMIT m_session.noticed(Text::tr("The map's tracing image is damaged, and can't be shown."));
            return;
        }
        m_sizes = sizes;
        Q_EMIT drapeChanged(reach().intersected(m_session.document().size().bounds()));
    }

    Session& m_session;
    Tracing m_shown;
    QList<QImage> m_sizes; ///< each half the last, so that a distant view isn't all speckles
    std::future<void> m_decoding;
};

class NamesLayer : public MapLayer {
public:
    explicit NamesLayer(const Session& session) : MapLayer(Text::tr("Place names")), m_session(session)
    {
        connect(&session, &Session::changed, this, [this](const Change& change) {
            if (change.touches<Labels>() || change.touches<Contours>())
                follow();
        });
    }

    bool isPrinted() const override { return false; }

    void drape(QPainter& painter, QRect pixels, const MapScale& scale) const override
    {
        drawPlaceNames(painter, pixels, m_session.document(), scale);
    }

    void sketch(Sketch& sketch, const Viewpoint&) const override
    {
        if (const auto id = m_session.selected<LabelId>(); id != LabelId::None) {
            Polyline ring = m_session.document().part<Labels>()->all.at(id).outline();
            ring.push_back(ring.front());
            sketch.addHaloed({draped(m_session.terrain(), ring), colourOf(Exposure::HullDown), 1.4, 6});
        }
    }

private:
    void follow()
    {
        const std::vector<Label> old = std::exchange(m_shown, letteringOf(m_session.document()));
        // An edit changes one stretch of the list.
        const auto [oldFirst, newFirst] = std::ranges::mismatch(old, m_shown);
        const auto [oldLast, newLast] = std::mismatch(old.rbegin(), std::reverse_iterator(oldFirst),
                                                      m_shown.rbegin(), std::reverse_iterator(newFirst));
        const auto redraw = [this](const Label& label) { Q_EMIT drapeChanged(reachOf(label)); };
        std::for_each(oldFirst, oldLast.base(), redraw);
        std::for_each(newFirst, newLast.base(), redraw);
    }

    const Session& m_session;
    std::vector<Label> m_shown;
};

/// The drawn contours with their heights, while one is being worked on.
class ContourLayer : public MapLayer {
public:
    ContourLayer(const Session& session, const Toolbox& toolbox) : m_session(session), m_toolbox(toolbox)
    {
        connect(&session, &Session::changed, this, [this](const Change& change) {
            if (change.ground || change.touches<Contours>())
                m_draped.clear();
        });
    }

    bool isPrinted() const override { return false; }

    void sketch(Sketch& sketch, const Viewpoint& view) const override
    {
        const auto* contours = m_session.document().part<Contours>();
        const bool isInHand = m_toolbox.current().id == "contour" || m_toolbox.current().id == "spot" ||
                              m_session.selected<ContourId>() != ContourId::None;
        if (!contours || !isInHand || view.isAtEyeLevel())
            return;
        const QColor brown = colourOf(ink::contour).darker(130);
        for (const auto& [id, contour] : contours->all) {
            const Spot middle = spotOn(m_session.terrain(), contour.points[contour.points.size() / 2]);
            if (contour.isSpot())
                sketch.badges.push_back({middle, Sketch::Badge::Glyph::Knob, brown});
            else
                sketch.strokes.push_back(
                    {drapedCourse(id, contour), brown, id == m_session.selected<ContourId>() ? 2.4 : 1.3});
            if (id == m_session.selected<ContourId>())
                sketch.captions.push_back({middle, heightText(toMetres(contour.height)), {}, 7});
        }
    }

private:
    const std::vector<Spot>& drapedCourse(ContourId id, const Contour& contour) const
    {
        std::vector<Spot>& spots = m_draped[id];
        if (spots.empty())
            spots = draped(m_session.terrain(), contour.course());
        return spots;
    }

    const Session& m_session;
    const Toolbox& m_toolbox;
    mutable std::map<ContourId, std::vector<Spot>> m_draped;
};

/// The piece in hand, faintly, under the cursor.
class StampLayer : public MapLayer {
public:
    explicit StampLayer(Toolbox& toolbox) : m_toolbox(toolbox)
    {
        connect(&toolbox, &Toolbox::pointerMoved, this, &StampLayer::follow);
        connect(&toolbox, &Toolbox::changed, this, [this] {
            m_picture = {};
            follow();
        });
    }

    bool isPrinted() const override { return false; }
    Tinting tinting() const override { return m_area.isEmpty() ? Tinting::None : Tinting::Fine; }

    void tint(QPainter& painter, CellRect, const MapScale& scale) const override
    {
        painter.setOpacity(0.75);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(scale.toPixels(m_area), m_picture);
    }

private:
    void follow()
    {
        const std::optional<Piece>& piece = StampTool::in(m_toolbox).piece();
        CellRect area;
        if (piece && m_toolbox.current().id == "stamp" && m_toolbox.pointer() && !m_toolbox.isDragging())
            area = Reframe{{}, {}, false, 0, StampTool::cornerFor(piece->map, *m_toolbox.pointer())}(
                piece->map.size().bounds());
        const bool isNew = !area.isEmpty() && m_picture.isNull();
        if (isNew)
            m_picture = pictureOf(*piece, 512);
        if (std::exchange(m_area, area) != area || isNew)
            Q_EMIT tintChanged();
    }

    Toolbox& m_toolbox;
    CellRect m_area;
    QImage m_picture;
};

} // namespace

QImage pictureOf(const Piece& piece, int longestSide)
{
    const MapSize size = piece.map.size();
    const MapScale scale{std::min(8.0, double(longestSide) / std::max(size.columns, size.rows)), 1, false};
    const QRect pixels = scale.toPixels(size.bounds()).toAlignedRect();
    const QImage whole = MapStyle(scale).draw(piece.map, pixels, {.shading = false, .contours = false});
    QImage picture(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    for (const CellRect run : piece.runsAt({}))
        painter.drawImage(scale.toPixels(run).toAlignedRect(), whole, scale.toPixels(run).toAlignedRect());
    drawPlaceNames(painter, pixels, piece.map, scale);
    return picture;
}

MapLayer& addDrawingLayers(LayerStack& layers, Session& session, Toolbox& toolbox)
{
    MapLayer& tracing = layers.add<TracingLayer>(session);
    layers.add<NamesLayer>(session);
    layers.add<ContourLayer>(session, toolbox);
    layers.add<StampLayer>(toolbox);
    return tracing;
}

} // namespace defilade
