#pragma once

#include <QWidget>

namespace defilade {

class LiveBoard;

/// The hex sight line from the side: each hex's level and terrain, and the heights of the ends.
class HexProfile : public QWidget {
    Q_OBJECT

public:
    explicit HexProfile(const LiveBoard& board);

    QSize sizeHint() const override { return {500, 120}; }
    QSize minimumSizeHint() const override { return {160, 80}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const LiveBoard& m_board;
};

} // namespace defilade
