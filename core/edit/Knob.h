#pragma once

#include <QString>

namespace defilade {

/// One setting of a tool, described so that the options bar can offer it. Tools share one by its id.
struct Knob {
    enum class Kind {
        Length,  ///< whole metres
        Height,  ///< metres, to the decimetre
        Share,   ///< 0 to 1, shown as a percentage
        Whole,   ///< a count or a seed
        Angle,   ///< whole degrees
        Flag,    ///< 0 or 1
        AnyCover ///< a cover's code, or -1 for any
    };

    QString id;
    QString label;
    Kind kind = Kind::Flag;
    double usual = 0;
    double least = 0;
    double most = 1;
};

} // namespace defilade
