#pragma once

#include "core/terrain/Terrain.h"
#include "widgets/view/Viewpoint.h"

#include <QSize>
#include <QVector3D>

#include <glm/glm.hpp>

namespace defilade {

inline constexpr QVector3D skyColour(0.83F, 0.88F, 0.92F);

inline constexpr Degrees usualTilt{38};

/// Gentle ground is shown twice as high.
double usualExaggeration(const Terrain& terrain);

/// Where the relief is seen from. It knows the terrain, and nothing of OpenGL.
class ReliefCamera : public Viewpoint {
public:
    enum class Mode { Orbit, TopDown, EyeLevel };

    explicit ReliefCamera(const Terrain& terrain) : m_terrain(&terrain) {}

    Mode mode() const { return m_mode; }
    QSize viewport() const { return m_viewport; }
    /// Eye level always shows true heights.
    double exaggeration() const { return m_mode == Mode::EyeLevel ? 1 : m_exaggeration; }

    void setViewport(QSize size);
    void setMode(Mode mode);
    void setExaggeration(double factor);
    /// Backs off until all of `area` is in view.
    void frame(CellRect area);
    void orbitFrom(Degrees heading, Degrees tilt);
    /// For eye level. Any turn of the head is kept, as an offset from this aim.
    void standAt(const Spot& eye, const Spot& towards);
    /// After the terrain has changed under it.
    void refresh();

    /// From (east, south, altitude) in metres.
    const glm::dmat4& toClip() const { return m_toClip; }
    glm::dvec4 clipOf(const Spot& spot) const;
    const Spot& eye() const { return m_eye; }
    /// How far the earth curves away, in metres for each square metre of distance.
    double drop() const;
    /// The distance at which haze is half its thickest.
    Metres hazeDistance() const;
    Metres pixelAtDistance(Metres distance) const;

    std::optional<QPointF> toScreen(const Spot& spot) const override;
    MapPoint toMap(QPointF screen) const override;
    Metres pixelAt(const Spot& spot) const override;
    bool isAtEyeLevel() const override { return m_mode == Mode::EyeLevel; }
    void pan(QPointF from, QPointF to) override;
    void zoom(QPointF about, double factor) override;
    void turn(QPointF from, QPointF to) override;

private:
    struct Sightline {
        Spot start;
        Spot step; ///< for each metre

        Spot at(double metres) const
        {
            return {start.at + step.at * metres, start.altitude + step.altitude * metres};
        }
    };

    Sightline through(QPointF screen) const;
    MapPoint onLevel(QPointF screen, Metres altitude) const;
    Metres mapSpan() const;
    Degrees eyeField() const;
    void moveFocus(MapPoint by);

    const Terrain* m_terrain;
    Mode m_mode = Mode::Orbit;
    QSize m_viewport{1, 1};
    double m_exaggeration = 2;

    Spot m_focus;
    Metres m_distance{1000};
    Degrees m_heading{0};
    Degrees m_tilt{35};               ///< below the horizon
    std::optional<CellRect> m_framed; ///< kept in view through resizes, until the user moves

    Spot m_stand;
    Spot m_aim;
    Degrees m_glanceRight;
    Degrees m_glanceDown;
    double m_magnification = 1;

    Spot m_eye;
    glm::dmat4 m_toClip{1};
    glm::dmat4 m_fromClip{1};
    double m_tangent = 1; ///< of half the field of view, upwards
};

} // namespace defilade
