#pragma once

#include "core/edit/Session.h"
#include "widgets/view/MapLayer.h"

#include <set>

namespace defilade {

/// A badge on each structure that holds teams: dark, then amber and red as they are suppressed.
class TeamsLayer : public MapLayer {
    Q_OBJECT

public:
    explicit TeamsLayer(const Session& session);

    void sketch(Sketch& sketch, const Viewpoint& view) const override;
    QString factAt(MapPoint place) const override;

private:
    void follow(const Change& change);

    const Session& m_session;
    std::set<StructureId> m_held;
};

} // namespace defilade
