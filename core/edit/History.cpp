#include "core/edit/History.h"

namespace defilade {

void History::push(const QString& title, Patch patch)
{
    for (; canRedo(); m_steps.pop_back())
        m_bytes -= m_steps.back().bytes;
    const std::size_t bytes = patch.bytes();
    m_steps.push_back({title, std::move(patch), bytes, Revision(++m_pushed)});
    m_bytes += bytes;
    for (; m_bytes > m_mostBytes && count() > 1; m_steps.pop_front()) {
        m_bytes -= m_steps.front().bytes;
        m_oldest = m_steps.front().result;
    }
    m_done = count();
}

} // namespace defilade
