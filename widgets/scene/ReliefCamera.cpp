#include "widgets/scene/ReliefCamera.h"

#include "core/document/Document.h"
#include "core/sight/TestPoints.h"

#include <glm/gtc/matrix_transform.hpp>

namespace defilade {
namespace {

constexpr Degrees orbitField{36};
constexpr Metres closest{40};
constexpr double dropPerSquareMetre = dropPerSquareCell / 10 / (cellSize.value * cellSize.value);

glm::dvec3 directionOf(Degrees heading, Degrees tilt)
{
    const double level = std::cos(toRadians(tilt));
    return {std::sin(toRadians(heading)) * level, std::cos(toRadians(heading)) * level,
            -std::sin(toRadians(tilt))};
}

} // namespace

double usualExaggeration(const Terrain& terrain)
{
    return suitableContourInterval(terrain.ground()) >= 100_dm ? 1 : 2;
}

Metres ReliefCamera::mapSpan() const
{
    return distance(MapPoint{}, cornerOf({m_terrain->size().columns, m_terrain->size().rows}));
}

/// Like a gun sight: unless the user zooms, narrow enough to make out a tank at the far end.
Degrees ReliefCamera::eyeField() const
{
    const Degrees fitting{90_m / std::max(distance(m_stand.at, m_aim.at), 1_m) / toRadians({1})};
    return std::clamp(std::min(fitting, Degrees{24}) * (1 / m_magnification), Degrees{0.2}, Degrees{80});
}

void ReliefCamera::setViewport(QSize size)
{
    m_viewport = size.expandedTo({1, 1});
    m_framed ? frame(*m_framed) : refresh();
}

void ReliefCamera::setMode(Mode mode)
{
    m_mode = mode;
    m_glanceRight = m_glanceDown = {};
    m_magnification = 1;
    setViewport(m_viewport);
}

void ReliefCamera::setExaggeration(double factor)
{
    m_exaggeration = factor;
    refresh();
}

void ReliefCamera::orbitFrom(Degrees heading, Degrees tilt)
{
    m_heading = heading;
    m_tilt = std::clamp(tilt, Degrees{3}, Degrees{89});
    refresh();
}

void ReliefCamera::standAt(const Spot& eye, const Spot& towards)
{
    m_stand = eye;
    m_aim = towards;
    refresh();
}

void ReliefCamera::frame(CellRect area)
{
    m_framed = area;
    const MapPoint first = cornerOf({area.left, area.top});
    const MapPoint last = cornerOf({area.right, area.bottom});
    m_focus = {between(first, last, 0.5), m_terrain->groundAt(between(first, last, 0.5))};
    const auto isInView = [&](MapPoint corner) {
        const glm::dvec4 clip = clipOf({corner, m_terrain->groundAt(corner)});
        return std::max(std::abs(clip.x), std::abs(clip.y)) < 0.98 * clip.w;
    };
    const std::array corners{first, last, MapPoint{first.x, last.y}, MapPoint{last.x, first.y}};
    m_distance = std::max(closest, distance(first, last) * 0.5);
    refresh();
    for (int step = 0; step < 60 && m_mode != Mode::EyeLevel && !std::ranges::all_of(corners, isInView);
         ++step) {
        m_distance = m_distance * 1.04;
        refresh();
    }
}

void ReliefCamera::refresh()
{
    // The camera works in a right-handed frame: east, north, and exaggerated height.
    const glm::dvec3 toWorld(1, -1, exaggeration());
    const auto worldOf = [&](const Spot& spot) {
        return glm::dvec3(spot.at.x, spot.at.y, spot.altitude.value) * toWorld;
    };
    glm::dvec3 eye = worldOf(m_stand);
    glm::dvec3 forward;
    double nearest = 0.3;
    if (m_mode == Mode::EyeLevel) {
        const Metres range = std::max(distance(m_stand.at, m_aim.at), 1_m);
        const Degrees down{-std::atan((m_aim.altitude - m_stand.altitude) / range - drop() * range.value) /
                           toRadians({1})};
        forward = directionOf(bearingOf(m_stand.at, m_aim.at) + m_glanceRight,
                              std::clamp(down + m_glanceDown, Degrees{-85}, Degrees{85}));
    } else {
        forward = m_mode == Mode::TopDown ? glm::dvec3(0, 0, -1) : directionOf(m_heading, m_tilt);
        eye = worldOf(m_focus) - forward * m_distance.value;
        if (m_mode == Mode::Orbit) { // never inside a hill
            eye.z =
                std::max(eye.z, (m_terrain->groundAt(MapPoint{eye.x, -eye.y}).value + 12) * exaggeration());
            forward = glm::normalize(worldOf(m_focus) - eye);
        }
        nearest = std::max(2.0, m_distance.value / 100);
    }
    m_eye = {{eye.x, -eye.y}, {eye.z / exaggeration()}};
    m_tangent = std::tan(toRadians(m_mode == Mode::EyeLevel ? eyeField() : orbitField) / 2);

    const double aspect = double(m_viewport.width()) / m_viewport.height();
    const double half = m_distance.value * m_tangent;
    const double depth = 10'000 * exaggeration();
    const glm::dmat4 projection = m_mode == Mode::TopDown
                                      ? glm::ortho(-half * aspect, half * aspect, -half, half,
                                                   m_distance.value - depth, m_distance.value + depth)
                                      : glm::perspective(2 * std::atan(m_tangent), aspect, nearest,
                                                         m_distance.value + mapSpan().value + depth);
    const glm::dvec3 up = m_mode == Mode::TopDown ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, 1);
    m_toClip = projection * glm::scale(glm::lookAt(eye, eye + forward, up), toWorld);
    m_fromClip = glm::inverse(m_toClip);
}

double ReliefCamera::drop() const
{
    return m_mode == Mode::EyeLevel && m_terrain->hasCurvature() ? dropPerSquareMetre : 0;
}

Metres ReliefCamera::hazeDistance() const
{
    return m_mode == Mode::EyeLevel ? Metres{5000} : m_mode == Mode::Orbit ? m_distance * 14 : Metres{1e12};
}

glm::dvec4 ReliefCamera::clipOf(const Spot& spot) const
{
    const double away = distance(spot.at, m_eye.at).value;
    return m_toClip * glm::dvec4(spot.at.x, spot.at.y, spot.altitude.value - drop() * away * away, 1);
}

std::optional<QPointF> ReliefCamera::toScreen(const Spot& spot) const
{
    const glm::dvec4 clip = clipOf(spot);
    if (clip.z < -clip.w)
        return {};
    return QPointF((1 + clip.x / clip.w) * m_viewport.width() / 2,
                   (1 - clip.y / clip.w) * m_viewport.height() / 2);
}

Metres ReliefCamera::pixelAtDistance(Metres distance) const
{
    return (m_mode == Mode::TopDown ? m_distance : std::max(distance, 1_m)) *
           (2 * m_tangent / m_viewport.height());
}

Metres ReliefCamera::pixelAt(const Spot& spot) const
{
    return pixelAtDistance({std::abs(clipOf(spot).w)});
}

ReliefCamera::Sightline ReliefCamera::through(QPointF screen) const
{
    const auto atDepth = [&](double depth) {
        const glm::dvec4 point = m_fromClip * glm::dvec4(2 * screen.x() / m_viewport.width() - 1,
                                                         1 - 2 * screen.y() / m_viewport.height(), depth, 1);
        return glm::dvec3(point) / point.w;
    };
    const glm::dvec3 start = atDepth(-1);
    const glm::dvec3 step = glm::normalize(atDepth(0.9) - start);
    return {{{start.x, start.y}, {start.z}}, {{step.x, step.y}, {step.z}}};
}

MapPoint ReliefCamera::onLevel(QPointF screen, Metres altitude) const
{
    const Sightline line = through(screen);
    const double farthest = m_distance.value + mapSpan().value;
    const double metres = (altitude - line.start.altitude) / line.step.altitude;
    return line.at(metres > 0 && metres < farthest ? metres : farthest).at;
}

MapPoint ReliefCamera::toMap(QPointF screen) const
{
    const Sightline line = through(screen);
    if (m_mode == Mode::TopDown)
        return line.start.at;
    const auto isUnderground = [&](double metres) {
        const Spot spot = line.at(metres);
        return m_terrain->size().contains(cellAt(spot.at)) &&
               spot.altitude.value + drop() * metres * metres < m_terrain->groundAt(spot.at).value;
    };
    const double farthest = m_distance.value + 2 * mapSpan().value;
    for (double above = 0; above < farthest;) {
        double below = above + std::max(3.0, above * 0.002);
        if (!isUnderground(below)) {
            above = below;
            continue;
        }
        for (int halving = 0; halving < 12; ++halving)
            (isUnderground((above + below) / 2) ? below : above) = (above + below) / 2;
        return line.at(below).at;
    }
    const MapPoint beyond =
        onLevel(screen, m_mode == Mode::EyeLevel ? m_stand.altitude - 1000_m : m_focus.altitude);
    return m_terrain->size().contains(cellAt(beyond)) ? line.at(farthest).at : beyond;
}

void ReliefCamera::moveFocus(MapPoint by)
{
    const MapPoint to = m_focus.at + by;
    m_focus.at = {std::clamp(to.x, 0.0, m_terrain->size().width().value),
                  std::clamp(to.y, 0.0, m_terrain->size().height().value)};
    m_framed.reset();
    refresh();
}

void ReliefCamera::pan(QPointF from, QPointF to)
{
    if (m_mode == Mode::EyeLevel) {
        const Degrees perPixel = eyeField() * (1.0 / m_viewport.height());
        m_glanceRight = m_glanceRight + perPixel * (from.x() - to.x());
        m_glanceDown = std::clamp(m_glanceDown + perPixel * (from.y() - to.y()), Degrees{-80}, Degrees{80});
        refresh();
        return;
    }
    const MapPoint by = onLevel(from, m_focus.altitude) - onLevel(to, m_focus.altitude);
    // Near the horizon a pixel is any distance.
    moveFocus(by * std::min(1.0, m_distance / std::max(distance({}, by), 1_m)));
    m_focus.altitude = m_focus.altitude + (m_terrain->groundAt(m_focus.at) - m_focus.altitude) * 0.05;
}

void ReliefCamera::zoom(QPointF about, double factor)
{
    if (m_mode == Mode::EyeLevel) {
        const Degrees before = eyeField();
        m_magnification *= before / std::clamp(before * (1 / factor), Degrees{0.2}, Degrees{80});
        refresh();
        return;
    }
    const MapPoint at = toMap(about);
    const Spot held = m_terrain->size().contains(cellAt(at)) ? Spot{at, m_terrain->groundAt(at)} : m_focus;
    const Metres distance =
        std::clamp(m_distance * (1 / factor), closest, std::max(m_distance, mapSpan() * 4));
    const Spot focus = between(held, m_focus, distance / m_distance);
    m_distance = distance;
    m_focus.altitude = focus.altitude;
    moveFocus(focus.at - m_focus.at);
}

void ReliefCamera::turn(QPointF from, QPointF to)
{
    if (m_mode != Mode::Orbit) {
        pan(from, to);
        return;
    }
    m_framed.reset();
    orbitFrom(m_heading + Degrees{0.35} * (to.x() - from.x()), m_tilt + Degrees{0.25} * (to.y() - from.y()));
}

} // namespace defilade
