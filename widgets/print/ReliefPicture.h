#pragma once

#include "widgets/print/Picture.h"
#include "widgets/scene/ReliefCamera.h"

namespace defilade {

namespace limits {
inline constexpr int smallestRelief = 16;
inline constexpr int largestRelief = 16'000;
} // namespace limits

inline constexpr QSize usualReliefSize{2400, 1500};

/// What a picture of the relief shows. It is drawn from the view's own meshes and camera, but by the
/// processor, so it needs no display and may be far larger than a screen.
struct ReliefShot {
    /// The camera keeps its place, and takes the picture's shape.
    ReliefShot(ReliefCamera view, QSize pixels, Extras wanted);

    /// About what the middle of the map is seen at.
    double pointsPerCell(const Document& map) const;

    ReliefCamera camera; ///< its viewport is in points
    QSize size;
    Extras extras;
};

/// The whole map from that bearing, in the middle of a picture of that size.
ReliefCamera cameraOver(const Terrain& terrain, QSize picture, Degrees heading, Degrees tilt,
                        double exaggeration);

/// At any size of the shot's shape.
QImage reliefPicture(const Subject& subject, const ReliefShot& shot, QSize size, Progress& progress);
void writeRelief(const Subject& subject, const ReliefShot& shot, const QString& path, Progress& progress);

} // namespace defilade
