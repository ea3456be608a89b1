#pragma once

#include "core/edit/Tool.h"
#include "core/terrain/Polyline.h"

namespace defilade {

/// Draws a line: freehand in one drag, or a click for each point until Enter or a double click. Coming back
/// to the first point closes it.
class PathDrag : public Drag {
public:
    enum class Dragging { Freehand, Straight };

    PathDrag(const QString& title, const Pointer& start, Dragging dragging = Dragging::Freehand)
        : Drag(title), m_dragging(dragging), m_fixed{start.at}, m_pointer(start)
    {
    }

    void moveTo(const Pointer& pointer) override;
    bool lift() override;
    bool pressAgain(const Pointer& pointer) override;
    bool dropPoint() override;
    void finish() override;
    Guides guides() const override;

    /// How to use any tool that draws one, after its own hint.
    static QString withHowTo(const QString& hint);

protected:
    /// The line so far, to the cursor. It may be a single point.
    Polyline path() const;
    /// Called whenever `path` changes.
    virtual void show() {}
    /// Called once, with at least one point.
    virtual void complete() {}
    /// Where an end of the line goes if it is put there.
    virtual MapPoint joined(MapPoint end, Metres /*reach*/) const { return end; }

private:
    enum class Stage { Pressed, Freehand, Clicking, Finished };

    bool closes(MapPoint at) const;

    Dragging m_dragging;
    Stage m_stage = Stage::Pressed;
    Polyline m_fixed;
    Pointer m_pointer;
    Metres m_startReach = m_pointer.pixel * 6;
};

} // namespace defilade
