/* The picture of the trainer's menu. */
#pragma once

#include "ui/screens/train/menu.h"

void train_menu_draw(TrainMenu *menu, Canvas *canvas, Rect area);
