#pragma once

#include "core/document/Document.h"
#include "core/io/export/Outlines.h"
#include "core/terrain/Progress.h"

#include <QJsonObject>

#include <variant>

namespace defilade {

enum class VectorLayer { Structures, Units, Lines, Routes, Ways, Names };

/// As they are typed, in the order of `VectorLayer`.
QStringList vectorLayerKeys();
QList<VectorLayer> allVectorLayers();

/// Something on the map, as a point, an open line or polygons, with its facts.
struct MapFeature {
    std::variant<MapPoint, Ring, std::vector<Polygon>> shape;
    QJsonObject facts;
};

/// Each has its layer's key as the fact `layer`.
std::vector<MapFeature> featuresOf(const Document& map, const QList<VectorLayer>& layers, Progress& progress);

} // namespace defilade
