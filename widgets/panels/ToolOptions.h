#pragma once

#include "core/edit/Toolbox.h"

#include <QWidget>

class QLabel;
class QSlider;
class QSpinBox;

namespace defilade {

class KnobField;

/// The current tool's name, and those of the settings that it uses.
class ToolOptions : public QWidget {
    Q_OBJECT

public:
    ToolOptions(Session& session, Toolbox& toolbox);

private:
    void refresh();

    Session& m_session;
    Toolbox& m_toolbox;
    QLabel* m_name;
    QWidget* m_sizeGroup;
    QSlider* m_sizeSlider;
    QSpinBox* m_sizeBox;
    QMap<QString, KnobField*> m_knobs;
};

} // namespace defilade
