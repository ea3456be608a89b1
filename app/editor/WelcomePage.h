#pragma once

#include <QWidget>

namespace defilade {

class MapFiles;

/// What the window offers until a map is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(MapFiles& files);
};

} // namespace defilade
