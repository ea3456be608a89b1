#pragma once

#include "core/document/Document.h"
#include "core/terrain/Progress.h"

#include <QLockFile>

namespace defilade {

/// A copy of one window's unsaved work, in a folder that all windows share. It belongs to that window
/// for as long as its process lives, and is an orphan if the process dies without discarding it.
class Recovery {
public:
    /// A new one, with nothing in it yet.
    explicit Recovery(const QString& folder);
    /// Takes over the newest orphan. Null if there is none.
    static std::unique_ptr<Recovery> adoptOrphan(const QString& folder);

    /// `origin` is the map's own file, or empty. Throws an Error. It may be called on any thread.
    void write(const Document& map, const QString& origin, Progress* progress = nullptr) const;
    void discard() const;

    QString mapPath() const { return m_stem + ".defilade"; }
    QString origin() const;

private:
    Recovery(const QString& folder, const QString& name);

    QString m_stem;
    QLockFile m_lock;
};

} // namespace defilade
