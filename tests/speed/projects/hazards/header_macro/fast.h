#pragma once
#define FAST
