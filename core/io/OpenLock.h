#pragma once

#include <QLockFile>

namespace defilade {

/// Tells this user's other windows that a map is open, for as long as it or its process lives. It is kept
/// in `folder` rather than beside the map, which may be read-only or shared.
class OpenLock {
public:
    OpenLock(const QString& folder, const QString& mapPath);

    bool isHeldElsewhere() const
    {
        return !m_lock.isLocked() && m_lock.error() == QLockFile::LockFailedError;
    }
    /// Whether that is the same map, by whatever name.
    bool isFor(const QString& mapPath) const;

private:
    QString m_key;
    QLockFile m_lock;
};

} // namespace defilade
