#pragma once
static int calls = 0;
