#pragma once

#include "core/edit/Patch.h"

#include <deque>

namespace defilade {

/// The undo and redo steps of one document.
class History {
public:
    /// Names one state of the document, whichever way it was reached.
    enum class Revision : std::uint64_t {};

    explicit History(std::size_t mostBytes = std::size_t{512} << 20) : m_mostBytes(mostBytes) {}

    /// Drops the redo steps and, past the memory cap, the oldest undo steps; never the newest.
    void push(const QString& title, Patch patch);
    void undo(Document& document) { m_steps[--m_done].patch.exchange(document); }
    void redo(Document& document) { m_steps[m_done++].patch.exchange(document); }

    bool canUndo() const { return m_done > 0; }
    bool canRedo() const { return m_done < count(); }
    int count() const { return int(m_steps.size()); }
    int done() const { return m_done; }
    QString title(int step) const { return m_steps[step].title; }
    Revision revision() const { return canUndo() ? m_steps[m_done - 1].result : m_oldest; }
    std::size_t bytes() const { return m_bytes; }

private:
    struct Step {
        QString title;
        Patch patch;
        std::size_t bytes;
        Revision result;
    };

    std::deque<Step> m_steps;
    int m_done = 0;
    std::size_t m_bytes = 0;
    std::size_t m_mostBytes;
    Revision m_oldest{};
    std::uint64_t m_pushed = 0;
};

} // namespace defilade
