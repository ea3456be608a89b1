#pragma once

#include "core/document/Document.h"

namespace defilade {

class LiveBoard;

/// A small board that teaches one rule, with lines to look at in turn.
struct Lesson {
    struct Example {
        const char* from;
        const char* to;
        const char* rules;
        QString remark;
    };

    QString id; ///< its board is `resources/boards/ID.json`
    QString title;
    QList<Example> examples;

    Document map() const;
};

QList<Lesson> lessons();
/// With the lesson's map open: draws that example, and offers the next.
void showExample(LiveBoard& board, const Lesson& lesson, int index = 0);

} // namespace defilade
