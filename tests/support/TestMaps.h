#pragma once

#include "core/document/Document.h"

#include <QTest>

#include <random>

namespace defilade::test {

/// A map drawn in letters: `.` open, `g` grove, `v` village, `~` wadi, `w` wall, `s` stone building,
/// `m` mud-brick, `M` mud-brick in a village, `W` a wall in a village. Ground is in metres, by row.
Document drawnMap(const QStringList& rows, const QList<QList<double>>& ground = {});
/// The same letters, from a map.
QStringList lettersOf(const Terrain& terrain);

class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    /// Both ends included.
    int roll(int least, int most) { return least + int(m_engine() % unsigned(most - least + 1)); }
    bool oneIn(int count) { return roll(1, count) == 1; }
    Cell cellOn(MapSize size) { return {roll(0, size.columns - 1), roll(0, size.rows - 1)}; }

private:
    std::mt19937 m_engine;
};

enum class Land { Rolling, Noisy, Tilted, Flat };

Raster<Decimetres> randomGround(MapSize size, Land land, Dice& dice, Decimetres base = 1000_dm);
/// Scatters groves, villages, buildings and walls over about an eighth of the map.
Document dressed(const Raster<Decimetres>& ground, Dice& dice);
Document bare(const Raster<Decimetres>& ground);

/// The message of the Error that `work` throws, or "no error".
QString errorFrom(const std::function<void()>& work);

} // namespace defilade::test

namespace defilade {

inline char* toString(Cell cell)
{
    return qstrdup(qPrintable(QStringLiteral("%1,%2").arg(cell.col).arg(cell.row)));
}

inline char* toString(Decimetres height)
{
    return qstrdup(qPrintable(QStringLiteral("%1 dm").arg(height.value)));
}

} // namespace defilade

/// `text` is copied, since it may be part of a temporary.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        QString whole;                                                                                       \
        whole += (text);                                                                                     \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                   \
    } while (false)
