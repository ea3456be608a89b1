#pragma once

#include "core/edit/hex/HexBrush.h"

#include <QWidget>

class QButtonGroup;
class QGridLayout;
class QLabel;
class QSpinBox;
class QToolButton;

namespace defilade {

/// Levels, terrain and hexsides to paint with.
class HexPalette : public QWidget {
    Q_OBJECT

public:
    HexPalette();

    HexBrush brush() const;

Q_SIGNALS:
    /// By the user.
    void chosen();

private:
    void addLevels();
    void addTerrains();
    void addHexsides();
    QGridLayout* addSection(const QString& heading);
    QToolButton* addSwatch(QGridLayout& grid, const QString& id, const QString& name, const HexBrush& brush,
                           const QIcon& icon);
    void describe();

    QButtonGroup* m_buttons;
    QList<HexBrush> m_brushes; ///< by button id
    QSpinBox* m_level;
    QLabel* m_name;
    QLabel* m_advice;
};

} // namespace defilade
