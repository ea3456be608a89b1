#pragma once

#include <QString>

namespace defilade {

/// A user's text on one line, without the control characters that XML can't hold.
inline QString printable(const QString& text)
{
    return text.simplified().removeIf(
        [](QChar letter) { return letter.unicode() < 0x20 || letter.unicode() >= 0xfffe; });
}

} // namespace defilade
