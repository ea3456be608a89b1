#include "core/edit/tools/PathDrag.h"

#include <QCoreApplication>

namespace defilade {

QString PathDrag::withHowTo(const QString& hint)
{
    return hint + ' ' +
           QCoreApplication::translate("PathDrag",
                                       "Drag freehand, or click its points; Enter finishes, Backspace "
                                       "drops a point.");
}

void PathDrag::moveTo(const Pointer& pointer)
{
    m_pointer = pointer;
    const Metres gone = distance(m_fixed.back(), pointer.at);
    if (m_stage == Stage::Pressed && gone > pointer.pixel * 6)
        m_stage = Stage::Freehand;
    if (m_stage == Stage::Freehand && m_dragging == Dragging::Straight)
        m_fixed = {m_fixed.front(), pointer.at};
    else if (m_stage == Stage::Freehand && gone > pointer.pixel * 2)
        m_fixed.push_back(pointer.at);
    show();
}

bool PathDrag::lift()
{
    if (m_stage == Stage::Pressed)
        m_stage = Stage::Clicking;
    return m_stage == Stage::Clicking;
}

bool PathDrag::pressAgain(const Pointer& pointer)
{
    if (m_stage != Stage::Clicking) { // by keyboard, where nothing is ever lifted
        m_stage = Stage::Clicking;
        m_fixed.resize(1);
    }
    m_pointer = pointer;
    if (distance(m_fixed.back(), pointer.at) <= pointer.pixel * 4)
        return false;
    const bool isRing = closes(pointer.at);
    m_fixed.push_back(isRing ? m_fixed.front() : pointer.at);
    return !isRing;
}

bool PathDrag::dropPoint()
{
    if (m_stage != Stage::Clicking)
        return true;
    if (m_fixed.size() == 1)
        return false;
    m_fixed.pop_back();
    show();
    return true;
}

void PathDrag::finish()
{
    m_fixed = m_stage == Stage::Freehand ? path() : m_fixed;
    m_stage = Stage::Finished;
    show();
    complete();
}

bool PathDrag::closes(MapPoint at) const
{
    const Metres reach = m_pointer.pixel * (m_stage == Stage::Freehand ? 14 : 8);
    return m_fixed.size() >= 3 && distance(m_fixed.front(), at) <= reach && lengthOf(m_fixed) > reach * 3;
}

Polyline PathDrag::path() const
{
    Polyline points = m_fixed;
    if (m_stage == Stage::Freehand) {
        if (closes(m_pointer.at))
            points.back() = points.front();
        points = simplified(points, std::max(m_pointer.pixel * 1.5, 2_m));
    } else if (m_stage == Stage::Clicking && m_pointer.at != points.back()) {
        points.push_back(closes(m_pointer.at) ? points.front() : m_pointer.at);
    }
    if (points.front() != points.back()) {
        points.front() = joined(points.front(), m_startReach);
        points.back() = joined(points.back(), m_pointer.pixel * 6);
    }
    return points;
}

Guides PathDrag::guides() const
{
    return {{}, m_stage == Stage::Clicking ? m_fixed : Polyline{}};
}

} // namespace defilade
