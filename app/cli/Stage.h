#pragma once

#include "app/cli/Command.h"
#include "core/edit/Session.h"
#include "widgets/print/Subject.h"
#include "widgets/view/LayerStack.h"

namespace defilade::cli {

/// As they are typed after `--overlay`.
QStringList overlayKeys();

/// The map as the editor would show it, with the overlay that was asked for worked out to the end.
class Stage {
public:
    Stage(const Arguments& arguments, const Document& map, Extras extras);

    const Subject& subject() const { return m_subject; }
    Extras extras() const { return m_extras; }
    /// Gives the subject its overlay and markers, as they are for that view.
    void dress(double pointsPerCell, const Viewpoint& view);

private:
    void showSight(OverlayKind kind, std::optional<Cell> from, UnitCode other);
    void showHexes(bool isDisagreement, std::optional<Cell> from);
    void showMovement(int wash, std::optional<Cell> from);

    Session m_session;
    QObject m_owner; ///< of what the layers read
    LayerStack m_layers;
    Subject m_subject;
    Extras m_extras;
};

} // namespace defilade::cli
