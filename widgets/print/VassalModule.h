#pragma once

#include "core/io/export/Vassal.h"
#include "widgets/print/Picture.h"

namespace defilade {

namespace limits {
inline constexpr int fewestHexPixels = 20;
inline constexpr int mostHexPixels = 600;
inline constexpr int longestBoard = 32'000;
} // namespace limits

/// The map with a hex board, numbered in a way that VASSAL can follow.
Document readyForVassal(const Document& map);
/// Across a hex's flats: 100, or fewer on a large map.
int usualHexPixels(const Document& map);

/// A map as a VASSAL board. Its grid can't be turned, so if the hexes lie askew the map is turned instead.
class VassalModule {
public:
    /// It refers to `subject`, whose map is ready. Throws if the picture would be too large.
    VassalModule(const Subject& subject, int hexPixels, Extras extras);

    const VassalBoard& board() const { return m_board; }
    const PrintSetup& setup() const { return m_setup; }
    /// The board's picture, magnified as the plate's resolution is from the setup's.
    PiecePainter painter(const Plate& plate, Progress& progress) const;
    void write(const QString& path, Progress& progress) const;

private:
    const Subject* m_subject;
    PrintSetup m_setup;
    QTransform m_toPicture;
    VassalBoard m_board;
};

} // namespace defilade
